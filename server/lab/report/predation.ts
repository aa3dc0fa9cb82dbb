/** The report's section on predators and prey: the phase plane, the fitted equations, and the cycles. */
import { capitalise, pluralOf } from "../../../shared/protocol/words.ts";
import type { Measures } from "../results/measure.ts";
import type { Group, Results } from "../results/results.ts";
import type { FoodLink } from "../stats/populations.ts";
import { median } from "../stats/quantiles.ts";
import { presentLinks } from "./glance.ts";
import { markup, type Markup } from "./markup.ts";
import { nothing, table, type Section } from "./parts.ts";
import { phaseFigure } from "./phase.ts";
import { decimal, outOf, pairName, significant, whole } from "./words.ts";

type Link = FoodLink & { index: number };

export function predationSection(results: Results): Section {
  const section = { id: "predation", title: "Predators and prey" };
  const links = presentLinks(results);
  if (links.length === 0) {
    return { ...section, body: nothing("There is nothing to fit: no run has both a predator and its prey.") };
  }
  const parts = links.map((link) => [phaseFigure(results, link), fitsTable(results, link), cyclesTable(results, link)]);
  return { ...section, body: parts };
}

function linksOf({ runs }: Group, { prey, predator, index }: Link): Measures["links"] {
  return runs.filter(({ lifetimes }) => lifetimes[prey] && lifetimes[predator]).map(({ links }) => links[index]);
}

function fitsTable({ groups }: Results, link: Link): Markup {
  const [prey, predators] = [pluralOf(link.prey), pluralOf(link.predator)];
  const rows = groups.map((group) => {
    const links = linksOf(group, link);
    const fits = links.flatMap(({ fit }) => fit ?? []);
    const middle = (key: keyof (typeof fits)[number]): number | null => median(fits.map((fit) => fit[key]));
    return [
      group.label,
      outOf(links, ({ fit }) => fit),
      ...(["alpha", "beta", "gamma", "delta"] as const).map((key) => significant(middle(key))),
      whole(middle("periodDays")),
      ...(["preyR2", "predatorR2", "allDaysR2"] as const).map((key) => decimal(middle(key))),
    ];
  });
  const head = [
    "Rules",
    "Runs fitted",
    "α",
    "β",
    "γ",
    "δ",
    "Period, days",
    `R², ${prey}`,
    `R², ${predators}`,
    "R², all days",
  ];
  return markup`${table(`Lotka–Volterra fits, ${pairName([link.predator, link.prey])}: medians of the runs`, [head, ...rows])}
    <p class="small">With <i>x</i> ${prey} and <i>y</i> ${predators}, each day <i>x</i> changes by α<i>x</i> − β<i>xy</i>,
    and <i>y</i> by δ<i>xy</i> − γ<i>y</i>. So α is how fast ${prey} multiply when left alone, β how hard ${predators}
    hunt them, γ how fast ${predators} die with no food, and δ how well they turn food into young. An R² of 1 is a
    perfect fit, and 0 is no better than a flat line. The equations know nothing of plants, water, age or genes.</p>`;
}

function cyclesTable({ groups }: Results, link: Link): Markup {
  const [prey, predators] = [pluralOf(link.prey), pluralOf(link.predator)];
  const rows = groups.map((group) => {
    const all = linksOf(group, link).map(({ cycles }) => cycles);
    const cycling = all.filter(({ isPeriodic }) => isPeriodic);
    const middle = (valueOf: (cycles: (typeof all)[number]) => number | undefined): number | null =>
      median(cycling.map((cycles) => valueOf(cycles) ?? null));
    return [
      group.label,
      whole(median(all.map(({ turns }) => turns))),
      outOf(all, ({ isPeriodic }) => isPeriodic),
      whole(middle((cycles) => cycles.prey?.periodDays)),
      decimal(middle((cycles) => cycles.prey?.strength)),
      decimal(middle((cycles) => cycles.predator?.strength)),
      whole(middle(({ lag }) => lag?.days)),
    ];
  });
  const head = [
    "Rules",
    "Cycles in a run",
    "Runs with a steady period",
    "Period, days",
    `Strength, ${prey}`,
    `Strength, ${predators}`,
    `${capitalise(predators)} follow by, days`,
  ];
  return markup`${table(`Cycles, ${pairName([link.predator, link.prey])}: medians of the runs`, [head, ...rows])}
    <p class="small">A cycle is one turn round the phase plane: ${prey} up, ${predators} up, ${prey} down, ${predators} down.
    Turns the other way are taken off, so chance alone gives about 0, give or take 3 in 1,000 days. Cycles need not be
    evenly spaced; the last four columns cover only the runs in which they are. Strength is how much a count resembles
    itself one period later, from 0 to 1. A steady period takes at least three turns to show.</p>`;
}
