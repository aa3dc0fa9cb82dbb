/** The Vite plugin that builds art and sound from their sources, as `virtual:atlas` and `virtual:sounds`. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin, UserConfig } from "vite";
import { buildAtlas } from "./atlas.ts";
import type { Bundle, BundleFile } from "./bundle.ts";
import { cached, hashSources } from "./cache.ts";
import { buildSounds } from "./sounds.ts";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const ASSETS = join(PROJECT, "assets");
// The lock file stands for the versions of the rasteriser and the encoders.
const SHARED_SOURCES = [join(ASSETS, "catalogue.ts"), join(ASSETS, "random.ts"), join(PROJECT, "package-lock.json")];

interface Builder {
  sourceFolder: string;
  build: () => Promise<Bundle>;
}

const BUILDERS = new Map<string, Builder>([
  ["\0virtual:atlas", { sourceFolder: "art", build: buildAtlas }],
  ["\0virtual:sounds", { sourceFolder: "sound", build: buildSounds }],
]);

export function assetsPlugin(): Plugin {
  let isServing = false;
  return {
    name: "wildmere-assets",
    config(): UserConfig {
      // An uncached build spends seconds here by design, which the bundler would report as a fault.
      return { build: { rolldownOptions: { checks: { bundlerTimings: false } } } };
    },
    configResolved({ command }): void {
      isServing = command === "serve";
    },
    resolveId(id): string | undefined {
      return BUILDERS.has(`\0${id}`) ? `\0${id}` : undefined;
    },
    async load(id): Promise<string | undefined> {
      const builder = BUILDERS.get(id);
      if (!builder) return undefined;
      const { data, files } = await loadBundle(builder);
      const urls = files.map((file) => {
        if (isServing) return `${file.urlField}: "${dataUrl(file)}"`;
        const reference = this.emitFile({ type: "asset", name: file.name, source: file.bytes });
        return `${file.urlField}: import.meta.ROLLUP_FILE_URL_${reference}`;
      });
      return `export default { ...${JSON.stringify(data)}, ${urls.join(", ")} };`;
    },
  };
}

async function loadBundle({ sourceFolder, build }: Builder): Promise<Bundle> {
  const hash = await hashSources([join(ASSETS, sourceFolder), join(ASSETS, "build")], SHARED_SOURCES);
  return cached(join(PROJECT, "node_modules", ".cache", "wildmere", sourceFolder), hash, build);
}

function dataUrl({ mimeType, bytes }: BundleFile): string {
  return `data:${mimeType};base64,${Buffer.from(bytes).toString("base64")}`;
}
