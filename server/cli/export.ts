/** `wildmere export`: a save, as readable JSON on stdout; or its terrain, as a PNG. */
import { resolve } from "node:path";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { exportWorld, pictureTerrain } from "../../shared/sim/index.ts";
import { writeAtomically, writeToStdout } from "./files.ts";
import { loadWorldFile } from "./open-world.ts";

export interface ExportFlags {
  terrain?: string;
}

export async function exportSave(path: string, { terrain }: ExportFlags): Promise<void> {
  const world = await loadWorldFile(path);
  if (terrain === undefined) return writeToStdout(exportWorld(world));
  if (resolve(terrain) === resolve(path)) throw new Refusal("--terrain would replace the save. Name another file.");
  const { encodeTerrain } = await import("../maps/terrain-png.ts");
  writeAtomically(terrain, await encodeTerrain(pictureTerrain(world)));
}
