import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { afterAll, beforeAll, expect, it } from "vitest";
import { formatFumen } from "../../src/formats/fumen.ts";
import { describeInBrowser } from "../support/browser.ts";
import { pass, settleText, type, withClock } from "../support/page.ts";

describeInBrowser("<bitfall-game>", (site) => {
  const files = sirv("dist");
  let body = "";
  const server = createServer((request, response) =>
    files(request, response, () =>
      response
        .setHeader("content-type", "text/html")
        .end(`<!doctype html><script type="module" src="/element/element.js"></script>
        <script>heard = []; for (const type of ["clear", "end", "error"]) addEventListener("bitfall-" + type, (event) => heard.push([type, event.target.id, event.detail]))</script>
        <body style="height: 5000px">${body}<button class="button" id="outside">outside</button>`),
    ),
  );
  beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => server.close().closeAllConnections());

  async function embed(html) {
    body = html;
    const page = await site.open("", {}, withClock());
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return page;
  }

  async function start(page, id) {
    await page.locator(`#${id}`).getByRole("button", { name: "Play" }).click();
    await pass(page, 1000);
  }

  const scores = async (page) => {
    await settleText(page);
    return page.locator('[data-figure="score"] dd').allTextContents();
  };

  it("starts from a fumen and a queue, and reports clears and the end", async () => {
    const fumen = `https://fumen.zui.jp/?${formatFumen([{ board: ["G.........", "GGG....GGG"], comment: "" }])}`;
    const page = await embed(
      `<bitfall-game id="a" mode="Sprint" seed="7" queue="io" fumen="${fumen}"></bitfall-game>`,
    );
    await start(page, "a");
    await type(page, Array(20).fill("Space").join(" "));
    await pass(page, 1);
    expect(await page.evaluate(() => heard)).toMatchObject([
      ["clear", "a", { piece: "I", lines: 1 }],
      ["end", "a", { status: "lost", lines: 1 }],
    ]);
  });

  it("takes keys only while focused, beside another, and lets the page scroll otherwise", async () => {
    const page = await embed('<bitfall-game id="a"></bitfall-game><bitfall-game id="b"></bitfall-game>');
    await start(page, "a");
    await type(page, "Space");
    await start(page, "b");
    await type(page, "Space Space ArrowDown");
    const [first, second] = await scores(page);
    expect([first, Number(second) > 60, await page.evaluate(() => scrollY)]).toEqual(["38", true, 0]);
    await page.locator("#a").getByRole("dialog", { name: "Paused" }).waitFor();

    await page.mouse.click(1100, 600);
    await type(page, "Space");
    await page.waitForFunction(() => scrollY > 0, null, { polling: 50 });
    expect(await scores(page)).toEqual([first, second]);
  });

  it("leaks no styles, and leaves nothing running when removed", async () => {
    const page = await embed('<bitfall-game id="a"></bitfall-game>');
    await start(page, "a");
    expect(
      await page.evaluate(() => [document.styleSheets.length, getComputedStyle(outside).minHeight]),
    ).toEqual([0, "0px"]);
    expect(await page.evaluate(() => clock.wantsFrame())).toBe(true);
    await page.evaluate(() => a.remove());
    expect(await page.evaluate(() => clock.wantsFrame())).toBe(false);
  });

  it("names a bad attribute as text, and recovers when it is mended", async () => {
    const page = await embed('<bitfall-game id="a" mode="<b>x</b>"></bitfall-game>');
    expect(await page.getByRole("alert").innerText()).toMatch(
      /mode must be one of "marathon".*got "<b>x<\/b>"/,
    );
    await page.evaluate(() => a.setAttribute("mode", "ultra"));
    await page.getByRole("dialog", { name: "Ultra" }).waitFor();
  });
});
