import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { onTestFinished } from "vitest";

const PATH = "/games/bitfall/";

/**
 * A copy of the page on a plain static host, under a path of its own. It compresses nothing, and names no charset.
 * `asked` lists its requests. `answer(file, response)` may answer one itself, and then returns true.
 */
export async function staticHost(answer = (_file, _response) => false) {
  const root = mkdtempSync(join(tmpdir(), "bitfall-"));
  const folder = join(root, PATH);
  cpSync("dist/page", folder, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) });
  const asked = [];
  const files = sirv(root, { dev: true });
  const server = createServer((request, response) => {
    const file = request.url.replace(PATH, "") || "index.html";
    asked.push(file);
    if (file === "index.html") response.setHeader("Content-Type", "text/html");
    if (!answer(file, response)) files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(() => {
    stop();
    rmSync(root, { recursive: true });
  });
  return { url: `http://127.0.0.1:${server.address().port}${PATH}`, folder, asked, stop };
}
