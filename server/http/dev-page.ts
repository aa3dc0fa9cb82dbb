/** The page in development: served from source by Vite, with hot reload on the game's own port. */
import { readFile } from "node:fs/promises";
import type { Server } from "node:http";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import type { PageSource } from "./page.ts";

const PROJECT = new URL("../../", import.meta.url);

export async function devPage(httpServer: Server, port: number, hotReload: boolean): Promise<PageSource> {
  const vite = await createServer({
    configFile: fileURLToPath(new URL("vite.config.ts", PROJECT)),
    root: fileURLToPath(new URL("client", PROJECT)),
    // Servers that run side by side would otherwise overwrite each other's bundled dependencies.
    cacheDir: fileURLToPath(new URL(`node_modules/.vite/port-${port}`, PROJECT)),
    appType: "custom",
    clearScreen: false,
    server: { middlewareMode: true, hmr: hotReload, ws: { server: httpServer } },
  });
  return {
    html: async () => vite.transformIndexHtml("/", await readFile(new URL("client/index.html", PROJECT), "utf8")),
    files: vite.middlewares,
    // Vite waits for a restarted server in a worker that it makes from a blob.
    workerSources: ["'self'", "blob:"],
    ownsSocket: ({ headers }) => headers["sec-websocket-protocol"]?.startsWith("vite-") ?? false,
  };
}
