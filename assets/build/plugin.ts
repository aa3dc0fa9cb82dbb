/** The Vite plugin that builds art and sound from their sources, as `virtual:atlas` and `virtual:sounds`. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin, UserConfig } from "vite";
import { buildAtlas } from "./atlas.ts";
import type { Bundle, BundleFile } from "./bundle.ts";
import { cached, hashSources } from "./cache.ts";
import { buildSounds } from "./sounds.ts";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const CACHE = join(PROJECT, "node_modules", ".cache", "wildmere");
const ASSETS = join(PROJECT, "assets");
// The lock file stands for the versions of the rasteriser and the encoders.
const SOURCE_FILES = [join(ASSETS, "catalogue.ts"), join(ASSETS, "random.ts"), join(PROJECT, "package-lock.json")];

interface Builder {
  /** Of assets/, and also the name of its cache. */
  folder: string;
  build: () => Promise<Bundle>;
}

const BUILDERS = new Map<string, Builder>([
  ["\0virtual:atlas", { folder: "art", build: buildAtlas }],
  ["\0virtual:sounds", { folder: "sound", build: buildSounds }],
]);

function hashOf(folder: string): Promise<string> {
  return hashSources([join(ASSETS, folder), join(ASSETS, "build")], SOURCE_FILES);
}

/** The atlas that the page is built with. */
export async function currentAtlas(): ReturnType<typeof buildAtlas> {
  const bundle = await cached(join(CACHE, "art"), await hashOf("art"), buildAtlas);
  return bundle as Awaited<ReturnType<typeof buildAtlas>>;
}

export function assetsPlugin(): Plugin {
  let isServing = false;
  const hashes: Record<string, string> = {};
  return {
    name: "wildmere-assets",
    config(): UserConfig {
      // An uncached build spends seconds here by design, which the bundler would report as a fault.
      return { build: { rolldownOptions: { checks: { bundlerTimings: false } } } };
    },
    async configResolved({ command }): Promise<void> {
      isServing = command === "serve";
      // Taken now, as the sources were imported: after an edit, a later hash would file old art under the new sources.
      for (const { folder } of BUILDERS.values()) hashes[folder] = await hashOf(folder);
    },
    resolveId(id): string | undefined {
      return BUILDERS.has(`\0${id}`) ? `\0${id}` : undefined;
    },
    async load(id): Promise<string | undefined> {
      const builder = BUILDERS.get(id);
      if (!builder) return undefined;
      const { data, files } = await cached(join(CACHE, builder.folder), hashes[builder.folder], builder.build);
      const urls = files.map((file) => {
        if (isServing) return `${file.urlField}: "${dataUrl(file)}"`;
        const reference = this.emitFile({ type: "asset", name: file.name, source: file.bytes });
        return `${file.urlField}: import.meta.ROLLUP_FILE_URL_${reference}`;
      });
      return `export default { ...${JSON.stringify(data)}, ${urls.join(", ")} };`;
    },
  };
}

function dataUrl({ mimeType, bytes }: BundleFile): string {
  return `data:${mimeType};base64,${Buffer.from(bytes).toString("base64")}`;
}
