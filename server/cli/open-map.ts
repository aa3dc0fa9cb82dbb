/** Reads the heightmap that a command was given. */
import { HEADLESS_MAP_LIMITS } from "../../shared/content/limits.ts";
import { parseEncoding, type Heightmap, type MapFacts } from "../../shared/protocol/maps/heightmap.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { naming, readLimited } from "./files.ts";

export interface MapFlags {
  heightmap?: string;
  encoding?: string;
}

export async function openMapOf({ heightmap, encoding }: MapFlags): Promise<Heightmap | undefined> {
  if (heightmap !== undefined) return openMap(heightmap, encoding);
  if (encoding === undefined) return undefined;
  throw new Refusal("--encoding says how to read a heightmap. Add --heightmap FILE, or drop it.");
}

export async function openMap(path: string, encodingName: string | undefined): Promise<Heightmap & MapFacts> {
  const encoding = parseEncoding(encodingName);
  const bytes = await readLimited(path, HEADLESS_MAP_LIMITS.maxBytes, "heightmap");
  // The decoders are slow to load, and most runs have no map.
  const { readMap } = await import("../maps/read-map.ts");
  const map = await readMap({ bytes, name: path, encoding }, HEADLESS_MAP_LIMITS).catch((error: unknown) => {
    throw naming(path, error);
  });
  for (const warning of map.warnings) process.stderr.write(`warning: ${JSON.stringify(path)}: ${warning}\n`);
  return map;
}
