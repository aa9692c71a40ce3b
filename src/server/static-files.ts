import type { RequestListener } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const PAGE = fileURLToPath(new URL("../../dist/page", import.meta.url));

/** Serves the built page, compressed ahead of time. Files under assets/ are named by their content. */
export function staticFiles(): RequestListener {
  return sirv(PAGE, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      response.setHeader(
        "Cache-Control",
        path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache",
      );
    },
  });
}
