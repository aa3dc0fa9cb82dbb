/** The report's section on which populations rise and fall together. */
import { capitalise } from "../../../shared/protocol/words.ts";
import type { Group, Results } from "../results/results.ts";
import { CORRELATED_PAIRS } from "../stats/populations.ts";
import { median } from "../stats/quantiles.ts";
import { markup } from "./markup.ts";
import { figure, legend, nothing, type Section } from "./parts.ts";
import { valueAxis } from "./plot.ts";
import { DOT_SAMPLE, MEDIAN_SAMPLE, strips, type Strip } from "./strips.ts";
import { decimal, pairName, whole } from "./words.ts";

export function correlationsSection({ groups, populations }: Results): Section {
  const section = { id: "correlations", title: "Pearson correlations" };
  const axis = valueAxis("Pearson's r", [-1, 1], 0);
  const all = CORRELATED_PAIRS.flatMap((pair, index) => {
    if (!pair.every((key) => populations.includes(key))) return [];
    const rows = groups.map((group) => stripOf(group, index));
    return markup`<div class="card"><h3>${capitalise(pairName(pair))}</h3>${strips(axis, rows)}</div>`;
  });
  if (all.length === 0)
    return { ...section, body: nothing("These runs have no animals, so there is nothing to correlate.") };
  const key = legend([
    [DOT_SAMPLE, "One run"],
    [MEDIAN_SAMPLE, "Median"],
  ]);
  const howToRead = `Near 1, the two are plentiful on the same days; near −1, one is plentiful when the other is scarce.
    Counts are compared on the same day, so predators that follow their prey with a delay can score 0 or less. Only
    edible plants count, and only the days on which all the run's species live. It is undefined if a count never changes.`;
  return { ...section, body: figure([key, markup`<div class="cards">${all}</div>`], howToRead) };
}

function stripOf({ label, runs }: Group, pair: number): Strip {
  const values = runs.flatMap(({ correlations }) => correlations[pair] ?? []);
  const missing = runs.length - values.length;
  const middle = median(values);
  const note =
    middle === null ? "undefined" : `median ${decimal(middle)}${missing > 0 ? `; undefined in ${whole(missing)}` : ""}`;
  return { label, note, values, median: middle };
}
