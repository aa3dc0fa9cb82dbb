/** The report's section on what animals died of. */
import { cumsum, sum } from "d3-array";
import type { Species } from "../../../shared/content/species.ts";
import { NATURAL_CAUSE_KEYS, type NaturalCauseKey } from "../../../shared/content/states.ts";
import { capitalise, countOf, formatPercent } from "../../../shared/protocol/words.ts";
import type { Group, Results } from "../results/results.ts";
import { markup, type Markup } from "./markup.ts";
import { figure, legend, nothing, table, type Section } from "./parts.ts";
import { percent } from "./plot.ts";
import { row } from "./strips.ts";
import { whole } from "./words.ts";

/** From dark to light, so that they differ in grey too. */
const CAUSES: Record<NaturalCauseKey, { name: string; fill: string; ink: string }> = {
  eaten: { name: "Eaten", fill: "#5c1f3d", ink: "#fff" },
  hunger: { name: "Hunger", fill: "#b85400", ink: "#fff" },
  thirst: { name: "Thirst", fill: "#56b4e9", ink: "#000" },
  age: { name: "Old age", fill: "#e2ddc8", ink: "#000" },
};
const MIN_LABELLED_SHARE = 0.1;

export function deathsSection({ groups, species }: Results): Section {
  const section = { id: "deaths", title: "Causes of death" };
  if (species.length === 0) return { ...section, body: nothing("These runs have no animals, and so no deaths.") };
  const names = NATURAL_CAUSE_KEYS.map((cause) => CAUSES[cause].name);
  const key = legend(
    NATURAL_CAUSE_KEYS.map((cause) => [
      markup`<rect width="28" height="14" fill="${CAUSES[cause].fill}"/>`,
      CAUSES[cause].name,
    ]),
  );
  const bars = species.map(
    (each) =>
      markup`<div class="card"><h3>${capitalise(each.plural)}</h3>${groups.map((group) => bar(group, each))}</div>`,
  );
  const howToRead = `Each bar is every death in those runs, split by cause, in the order of the key. Many eaten means that
    predators hold the species in check; much hunger means that its food does.`;
  const tables = species.map((each) =>
    table(`Deaths of ${each.plural}, in all runs together`, [
      ["Rules", ...names],
      ...groups.map((group) => [group.label, ...deathsIn(group, each).map(whole)]),
    ]),
  );
  return {
    ...section,
    body: [
      figure([key, markup`<div class="cards">${bars}</div>`], howToRead),
      markup`<div class="plots">${tables}</div>`,
    ],
  };
}

function deathsIn({ runs }: Group, { key }: Species): number[] {
  return NATURAL_CAUSE_KEYS.map((cause) => sum(runs, ({ deaths }) => deaths[key][cause]));
}

function bar(group: Group, species: Species): Markup {
  const deaths = deathsIn(group, species);
  const total = sum(deaths);
  const shares = deaths.map((count) => count / total || 0);
  const ends = cumsum(shares);
  const parts = NATURAL_CAUSE_KEYS.map((cause, index) => ({
    ...CAUSES[cause],
    share: shares[index],
    end: ends[index],
  })).filter(({ share }) => share > 0);
  const marks = parts.map(({ fill, ink, share, end }) => [
    markup`<rect class="part" x="${percent(end - share)}" width="${percent(share)}" height="26" fill="${fill}"/>`,
    share >= MIN_LABELLED_SHARE &&
      markup`<text x="${percent(end - share / 2)}" y="17" text-anchor="middle" fill="${ink}">${formatPercent(share)}</text>`,
  ]);
  const description = parts.map(({ name, share }) => `${name} ${formatPercent(share)}`).join(", ") || "No deaths";
  return row(group.label, countOf(total, "death"), description, marks);
}
