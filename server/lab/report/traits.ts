/** The report's section on what evolved. */
import { deviation } from "d3-array";
import type { Species } from "../../../shared/content/species.ts";
import { capitalise } from "../../../shared/protocol/words.ts";
import { TRAIT_KEYS, type TraitKey } from "../results/curves.ts";
import type { Group, Results } from "../results/results.ts";
import { mean } from "../stats/quantiles.ts";
import { markup, type Markup } from "./markup.ts";
import {
  BAND_SAMPLE,
  cards,
  colourOf,
  dashOf,
  figure,
  legend,
  lineSample,
  nothing,
  table,
  type Section,
} from "./parts.ts";
import { dayAxis, middleOf, plot, valueAxis } from "./plot.ts";
import { decimal, NONE, outOf } from "./words.ts";

const MIN_SPAN = 0.2;
const TITLES: Record<TraitKey, string> = { speed: "Speed", size: "Size", hearing: "Hearing, as a share of the senses" };

export function traitsSection(results: Results): Section {
  const section = { id: "traits", title: "Traits" };
  const { species, groups } = results;
  if (species.length === 0) return { ...section, body: nothing("These runs have no animals, and so no traits.") };
  const plots = TRAIT_KEYS.map((trait) => traitPlot(results, trait));
  const key = legend([
    ...species.map(
      ({ key, plural }, index) => [lineSample("bold", colourOf(key), dashOf(index)), capitalise(plural)] as const,
    ),
    [BAND_SAMPLE, "Middle 80% of runs"],
  ]);
  const all = cards(results, (group) => markup`<div class="plots">${plots.map((plotOf) => plotOf(group))}</div>`);
  const howToRead = markup`Each line is the adult value that the living animals' genes give on average, as the median of
    the runs in which the species still lives. A line that climbs is not yet proof of selection, since inheritance and
    chance move genes too. To tell them apart, compare with <code>--vary genetics=on,neutral</code>: under
    <code>neutral</code>, genes are passed on but do nothing.`;
  const tables = species.map((each) =>
    table(
      `${capitalise(each.plural)}: mean on the first and the last day (± standard error), in the runs where they live at the end`,
      [
        ["Rules", "Runs", ...TRAIT_KEYS.map(capitalise)],
        ...groups.map((group) => [
          group.label,
          outOf(group.runs, ({ last }) => last.species[each.key].count > 0),
          ...TRAIT_KEYS.map((trait) => change(group, each, trait)),
        ]),
      ],
    ),
  );
  return { ...section, body: [figure([key, all], howToRead), tables] };
}

function traitPlot({ groups, species, experiment }: Results, trait: TraitKey): (group: Group) => Markup {
  const points = groups.flatMap(({ bands }) => species.flatMap(({ key }) => bands.traits[key][trait]));
  const drawn = points.flatMap((point) => (point ? [point.low, point.high] : []));
  const [x, y] = [dayAxis(0, experiment.days), valueAxis(TITLES[trait], drawn, MIN_SPAN)];
  return ({ label, bands }) =>
    plot(x, y, "low", `${capitalise(trait)} by day, ${label}. The tables below give the figures.`, (pen) => [
      species.map(({ key }) => pen.band(bands.traits[key][trait], colourOf(key))),
      species.map(({ key }, index) =>
        pen.line(middleOf(bands.traits[key][trait]), "bold", colourOf(key), dashOf(index)),
      ),
    ]);
}

function change({ runs }: Group, { key }: Species, trait: TraitKey): string {
  const living = runs.filter(({ last }) => last.species[key].count > 0);
  if (living.length === 0) return NONE;
  const [starts, ends] = (["first", "last"] as const).map((day) => living.map((run) => run[day].species[key][trait]));
  const spread = deviation(ends);
  const error = spread === undefined ? "" : ` ± ${decimal(spread / Math.sqrt(ends.length))}`;
  return `${decimal(mean(starts))} → ${decimal(mean(ends))}${error}`;
}
