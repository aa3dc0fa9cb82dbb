/**
 * Gives the engine's and the server's tests the build in place of the sources. Node then loads it as it does for users: with nothing to
 * compile for each test file and each thread, and without vitest's getters, which halve the engine's speed.
 */
import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";
import type { TestProject } from "vitest/node";
import { ensureBuilt, SERVER } from "../../server/launch/build.mjs";
import { ROOT } from "../../server/launch/project.mjs";

export const BUILT_FILES = /\/dist\/(server|shared)\//;

/** A file that no command imports is not in the build, and stays a source. */
export function builtCode(): Plugin {
  return {
    name: "wildmere-built-code",
    enforce: "pre",
    resolveId(specifier, importer) {
      if (!importer || !specifier.startsWith(".")) return null;
      const source = normalizePath(relative(ROOT, resolve(dirname(importer), specifier)));
      if (!/^(server|shared)\/.*\.ts$/.test(source)) return null;
      const built = resolve(ROOT, "dist", source.replace(/ts$/, "js"));
      return existsSync(built) ? normalizePath(built) : null;
    },
  };
}

/** Vitest's global setup, so that the build is fresh however the tests were started. */
export async function setup(project: TestProject): Promise<void> {
  await ensureBuilt([SERVER]);
  project.onTestsRerun(() => ensureBuilt([SERVER]));
}
