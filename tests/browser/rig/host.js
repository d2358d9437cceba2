// A static host of the plainest kind: the site is in a folder of it, and it knows few content types.

import { readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const TARGET = fileURLToPath(new URL("../../../target", import.meta.url));
const FOLDER = "/games/blocks/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/**
 * The size of a site, with each file gzipped as a host would by default.
 * @param {string} root
 */
export function gzippedBytes(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
}

export class Host {
  /** Where the files come from. */
  root = join(TARGET, "site");
  /** Called before each answer. @type {(path: string) => Promise<void> | void} */
  delay = () => {};
  /** The status with which it refuses a file, or "" for the folder. @type {Record<string, number>} */
  refusals = {};
  /** Every file that has been asked for. @type {string[]} */
  asked = [];
  url = "";

  #server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname;
    const file = path.slice(FOLDER.length) || "index.html";
    this.asked.push(file);
    await this.delay(file);
    const refusal = this.refusals[path.slice(FOLDER.length).replace(/^v-\w+\//, "")];
    if (refusal) {
      return response.writeHead(refusal).end();
    }
    const bytes = path.startsWith(FOLDER) ? await readFile(join(this.root, file)).catch(() => undefined) : undefined;
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(bytes);
  });

  async start() {
    await new Promise((resolve) => this.#server.listen(0, "127.0.0.1", () => resolve(undefined)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${FOLDER}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
