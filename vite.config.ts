import { defineConfig } from "vite";
import { assetsPlugin } from "./assets/build/plugin.ts";

export default defineConfig({
  root: "client",
  plugins: [assetsPlugin()],
  build: { outDir: "../dist/client", emptyOutDir: true },
});
