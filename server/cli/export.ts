/** `wildmere export`: a save, as readable JSON on stdout. */
import { exportWorld } from "../../shared/sim/index.ts";
import { writeToStdout } from "./files.ts";
import { loadWorldFile } from "./open-world.ts";

export async function exportSave(path: string): Promise<void> {
  await writeToStdout(exportWorld(await loadWorldFile(path)));
}
