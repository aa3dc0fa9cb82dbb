/** The Vite plugin that builds the page with only the parts of Phaser that it uses. The dev server has all of it. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { normalizePath } from "vite";
import { ROOT } from "./project.mjs";

/** Phaser's package exports only its whole build, so its sources are found by their path. */
const ALIASES = [
  { find: /^phaser$/, replacement: normalizePath(join(ROOT, "client/world/phaser-parts.js")) },
  { find: "phaser/src", replacement: normalizePath(join(ROOT, "node_modules/phaser/src")) },
];

/** Phaser's own build replaces `typeof NAME` with true or false. */
const SWITCHES =
  /typeof (WEBGL_RENDERER|CANVAS_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_CAMERA3D|PLUGIN_FBINSTANT)\b/g;

/** @returns {import("vite").Plugin} */
export function leanPhaser() {
  return {
    name: "lean-phaser",
    apply: "build",
    enforce: "pre",
    config: () => ({ resolve: { alias: ALIASES } }),
    load: {
      filter: { id: /\/phaser\/src\// },
      async handler(id) {
        const code = await readFile(id, "utf8");
        return code.replaceAll(SWITCHES, (_, name) => String(name === "WEBGL_RENDERER"));
      },
    },
  };
}
