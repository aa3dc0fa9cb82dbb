/** Serves the page, at / and at /w/:id, and the files that it loads. */
import { readFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import express, { Router, type RequestHandler } from "express";

/** Vite ends the name of each file in assets/ with a hash of its content. */
const HASHED_FILE = /[\\/]assets[\\/][^\\/]+-[\w-]{8}\.\w+$/;

export interface PageSource {
  html(): Promise<string>;
  files: RequestHandler;
  /** Where its workers may come from, if not only from this server. */
  workerSources?: string[];
  /** True for a socket request that is not the game's, and that the source answers itself. */
  ownsSocket?(request: IncomingMessage): boolean;
}

export function builtPage(folder: string): PageSource {
  return {
    html: () => readFile(join(folder, "index.html"), "utf8"),
    files: express.static(folder, {
      index: false,
      redirect: false,
      setHeaders(response, path): void {
        response.setHeader(
          "Cache-Control",
          HASHED_FILE.test(path) ? "public, max-age=31536000, immutable" : "no-cache",
        );
      },
    }),
  };
}

export function pageRoutes(source: PageSource): Router {
  return Router()
    .get(["/", "/w/:id"], async (request, response) => {
      // A relative base finds the server's root from any depth, and behind any proxy's path prefix.
      const base = "../".repeat(request.path.split("/").length - 2) || "./";
      const html = (await source.html()).replace(/<head\b[^>]*>/i, `$&<base href="${base}">`);
      response.set("Cache-Control", "no-cache").type("html").send(html);
    })
    .use(source.files);
}
