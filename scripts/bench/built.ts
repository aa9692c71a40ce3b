import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const HERE = fileURLToPath(new URL("../..", import.meta.url));

/** A public entry as it ships, such as "index" or "batch", from this checkout or another that is built. */
export function importBuilt<Entry>(name: string, checkout = HERE): Promise<Entry> {
  return import(pathToFileURL(join(checkout, `dist/lib/${name}.js`)).href);
}
