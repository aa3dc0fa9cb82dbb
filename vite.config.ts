import { defineConfig } from "vite";
import { assetsPlugin } from "./assets/build/plugin.ts";
import { leanPhaser } from "./server/launch/lean-phaser.mjs";

export default defineConfig({
  root: "client",
  // Relative to the <base> that the server puts in the page, so that a proxy may add a path prefix.
  base: "./",
  plugins: [assetsPlugin(), leanPhaser()],
  worker: { format: "es" },
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licences.md" },
    // Left as `const`, a table of offsets is folded into the loops that read it.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
