/** A world that was saved before a species was added has simply never had one. So a new record needs no migration. */
import { GENES } from "../../content/genes.ts";
import { SPECIES_KEYS, type SpeciesKey } from "../../content/species.ts";
import type { SpeciesCensus } from "../../protocol/census.ts";
import { completeRules, isRecord } from "../../protocol/rules.ts";
import { createLedger } from "../animals/ledger.ts";

export function censusOfNone(): SpeciesCensus {
  return { count: 0, ...Object.fromEntries(GENES.map(({ key }) => [key, null])) } as SpeciesCensus;
}

/** Fills in a file's facts before they are checked. A species that is only partly missing is left for the check to name. */
export function admitNewSpecies(facts: unknown): unknown {
  if (!isRecord(facts)) return facts;
  const { rules, ledger, history } = facts;
  if (!isRecord(rules) || !isRecord(ledger) || !Array.isArray(history)) return facts;
  for (const key of SPECIES_KEYS) {
    const defaults = defaultRulesOf(key);
    if (key in ledger || Object.keys(defaults).some((rule) => rule in rules)) continue;
    Object.assign(rules, defaults);
    ledger[key] = createLedger();
    for (const census of history as unknown[]) {
      if (isRecord(census) && isRecord(census.species)) census.species[key] ??= censusOfNone();
    }
  }
  return facts;
}

function defaultRulesOf(key: SpeciesKey): Record<string, number | string> {
  return Object.fromEntries(Object.entries(completeRules()).filter(([rule]) => rule.split(".").includes(key)));
}
