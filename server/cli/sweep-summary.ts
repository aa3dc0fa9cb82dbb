/** The few lines that a sweep prints when it ends. */
import { join } from "node:path";
import { countOf, formatCount } from "../../shared/protocol/words.ts";
import { OUTPUTS, type Placement } from "../lab/outputs.ts";
import { glanceTable } from "../lab/report/glance.ts";
import { describeSeeds } from "../lab/report/words.ts";
import type { Results } from "../lab/results/results.ts";
import { formatTable } from "./table.ts";

const SPREADSHEET_ROWS = 1_048_576;
const MAX_LISTED_FAILURES = 10;

export function summariseSweep(results: Results, folder: string, { earlierFolder }: Placement): string {
  const { preset, seeds, days } = results.experiment;
  const dayRows = results.groups.reduce((rows, { runs }) => rows + runs.length * (days + 1), 0);
  const files = [
    ["Report", join(folder, OUTPUTS.report)],
    ["Tables", `${join(folder, OUTPUTS.runs)}, ${join(folder, OUTPUTS.days)}`],
    ...(earlierFolder === undefined ? [] : [["Earlier results", earlierFolder]]),
  ];
  const sections = [
    `${preset.name}, ${describeSeeds(seeds)}, ${countOf(days, "day")}. Figures are medians over the runs.\n`,
    formatTable(glanceTable(results)),
    formatTable(files),
  ];
  if (dayRows >= SPREADSHEET_ROWS) {
    sections.push(`${OUTPUTS.days} has ${formatCount(dayRows)} rows, which is more than a spreadsheet shows.\n`);
  }
  return sections.join("\n");
}

export function listFailures({ groups }: Results): string {
  const lines = groups.flatMap(({ label, failures }) =>
    failures.map(({ seed, reason }) => `error: The run of seed ${seed} (${label}) failed. ${reason}\n`),
  );
  const more = lines.length - MAX_LISTED_FAILURES;
  return (
    lines.slice(0, MAX_LISTED_FAILURES).join("") + (more > 0 ? `And ${more} more; ${OUTPUTS.runs} lists them.\n` : "")
  );
}
