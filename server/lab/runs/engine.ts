/** Which engine this is. RULES_VERSION alone would miss an edit, such as a species' constant changed for an experiment. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { RULES_VERSION } from "../../../shared/sim/index.ts";

const SHARED = fileURLToPath(new URL("../../../shared", import.meta.url));
/** The code that is running: the sources, or what they were compiled to. */
const EXTENSION = extname(import.meta.url);
/** No run depends on these. What a preset gives a run is in the run's own key. */
const UNUSED = /^(content\/(presets|public-worlds|visitors)\.|sim\/(chronicle\/|view\/thumbnail))/;

function fingerprintCode(): string {
  const files = ["content", "sim"]
    .flatMap((folder) =>
      readdirSync(join(SHARED, folder), { recursive: true, encoding: "utf8" }).map(
        (name) => `${folder}/${name.replaceAll("\\", "/")}`,
      ),
    )
    .filter((file) => file.endsWith(EXTENSION) && !UNUSED.test(file));
  const hash = createHash("sha256");
  for (const file of files.sort()) hash.update(`\0${file}\0`).update(readFileSync(join(SHARED, file)));
  return hash.digest("hex").slice(0, 12);
}

export const ENGINE = `${RULES_VERSION}-${fingerprintCode()}`;
