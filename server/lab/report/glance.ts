/** The experiment in one small table, for the top of the report and for the terminal. */
import { capitalise } from "../../../shared/protocol/words.ts";
import type { Group, Results } from "../results/results.ts";
import { medianLifetime, type Lifetime } from "../stats/coexistence.ts";
import { FOOD_LINKS, type FoodLink } from "../stats/populations.ts";
import { median } from "../stats/quantiles.ts";
import { lifetimeText, outOf, pairName, whole } from "./words.ts";

export function glanceTable(results: Results): string[][] {
  const { groups, species } = results;
  const links = presentLinks(results);
  const columns: [string, (group: Group) => string][] = [
    ["Rules", ({ label }) => label],
    ["Runs", ({ runs, failures }) => whole(runs.length) + (failures.length > 0 ? ` (${failures.length} failed)` : "")],
    ...species.map(({ key, plural }): (typeof columns)[number] => [
      capitalise(plural),
      ({ runs }) => whole(median(runs.map(({ levels }) => levels[key].median))),
    ]),
    [
      "No extinction",
      ({ runs }) => outOf(runs, (run) => species.every(({ key }) => run.lifetimes[key]?.isCensored ?? true)),
    ],
  ];
  if (species.length > 1) {
    columns.push(
      ["Days together", (group) => lifetimeText(medianLifetime(coexistences(group)))],
      ...links.map(({ predator, prey, index }): (typeof columns)[number] => [
        links.length > 1 ? `Cycles, ${pairName([predator, prey])}` : "Cycles",
        ({ runs }) => whole(median(runs.map((run) => run.links[index].cycles.turns))),
      ]),
    );
  }
  return [columns.map(([name]) => name), ...groups.map((group) => columns.map(([, cellOf]) => cellOf(group)))];
}

export function coexistences({ runs }: Group): Lifetime[] {
  return runs.flatMap((run) => run.coexistence ?? []);
}

/** Those of which both species took part, each with its place in FOOD_LINKS. */
export function presentLinks({ species }: Results): (FoodLink & { index: number })[] {
  const keys = species.map(({ key }) => key);
  return FOOD_LINKS.map((link, index) => ({ ...link, index })).filter(
    ({ prey, predator }) => keys.includes(prey) && keys.includes(predator),
  );
}
