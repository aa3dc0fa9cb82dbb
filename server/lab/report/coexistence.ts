/** The report's section on how long the species lasted together. */
import type { Group, Results } from "../results/results.ts";
import { medianLifetime } from "../stats/coexistence.ts";
import { coexistences } from "./glance.ts";
import { markup } from "./markup.ts";
import { figure, legend, nothing, type Section } from "./parts.ts";
import { dayAxis } from "./plot.ts";
import { ARROW_SAMPLE, DOT_SAMPLE, MEDIAN_SAMPLE, strips, type Strip } from "./strips.ts";
import { lifetimeText, outOf, whole } from "./words.ts";

export function coexistenceSection({ groups, experiment: { days } }: Results): Section {
  const section = { id: "coexistence", title: "Days of coexistence" };
  if (groups.every((group) => coexistences(group).length === 0)) {
    return {
      ...section,
      body: nothing("No run began with two species of animal, so there is no coexistence to measure."),
    };
  }
  const key = legend([
    [DOT_SAMPLE, "A species died out"],
    [ARROW_SAMPLE, "Runs still going at the end"],
    [MEDIAN_SAMPLE, "Median"],
  ]);
  const howToRead = `Each dot is a run, on the last day before its first extinction; a larger dot is several runs. Runs
    with no extinction by day ${whole(days)} are censored: we know only that they would have lasted at least that long.
    When half or more are censored, the median too is only a lower bound, marked ≥.`;
  const card = markup`<div class="card">${strips(dayAxis(0, days), groups.map(stripOf))}</div>`;
  return { ...section, body: figure([key, card], howToRead) };
}

function stripOf(group: Group): Strip {
  const all = coexistences(group);
  const values = all.filter(({ isCensored }) => !isCensored).map(({ days }) => days);
  const middle = medianLifetime(all);
  const note = middle
    ? `median ${lifetimeText(middle)} days; ${outOf(all, ({ isCensored }) => isCensored)} still going`
    : "no run with two species";
  return { label: group.label, note, values, median: middle?.days ?? null, beyond: all.length - values.length };
}
