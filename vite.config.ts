import { defineConfig } from "vite";
import { assetsPlugin } from "./assets/build/plugin.ts";

export default defineConfig({
  root: "client",
  // Relative to the <base> that the server puts in the page, so that a proxy may add a path prefix.
  base: "./",
  plugins: [assetsPlugin()],
  worker: { format: "es" },
  // Phaser alone is about 1.4 MB before compression.
  build: { outDir: "../dist/client", emptyOutDir: true, chunkSizeWarningLimit: 2500 },
});
