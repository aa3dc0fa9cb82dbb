/** Builds the page in page/, which shows the world view with no server, and serves it on a free local port. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview, type InlineConfig } from "vite";
import { assetsPlugin } from "../../../assets/build/plugin.ts";
import { leanPhaser } from "../../../server/launch/lean-phaser.mjs";

export interface ViewPage {
  url: string;
  close(): Promise<void>;
}

export async function serveViewPage(): Promise<ViewPage> {
  const outDir = await mkdtemp(join(tmpdir(), "wildmere-view-"));
  const config: InlineConfig = {
    configFile: false,
    root: fileURLToPath(new URL("page", import.meta.url)),
    logLevel: "error",
    build: { outDir, emptyOutDir: true, minify: false, reportCompressedSize: false },
    preview: { host: "127.0.0.1", port: 0 },
  };
  await build({ ...config, plugins: [assetsPlugin(), leanPhaser()] });
  const server = await preview(config);
  return {
    url: server.resolvedUrls?.local[0] ?? "",
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
