/** A sweep's report: one HTML file that loads nothing and runs nothing. */
import { countOf } from "../../../shared/protocol/words.ts";
import type { Results } from "../results/results.ts";
import { coexistenceSection } from "./coexistence.ts";
import { correlationsSection } from "./correlations.ts";
import { deathsSection } from "./deaths.ts";
import { glanceTable } from "./glance.ts";
import { markup, type Markup } from "./markup.ts";
import { table, type Section } from "./parts.ts";
import { populationsSection } from "./populations.ts";
import { predationSection } from "./predation.ts";
import { settingsSection } from "./settings.ts";
import { STYLE } from "./style.ts";
import { traitsSection } from "./traits.ts";
import { describeSeeds } from "./words.ts";

const MAX_LISTED_FAILURES = 20;

const SECTIONS = [
  glanceSection,
  populationsSection,
  predationSection,
  coexistenceSection,
  correlationsSection,
  traitsSection,
  deathsSection,
  settingsSection,
];

export function renderReport(results: Results): string {
  const { preset } = results.experiment;
  const title = preset.title.trim() || preset.name.trim() || "An experiment";
  const sections = SECTIONS.map((sectionOf) => sectionOf(results));
  return markup`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · Wildmere laboratory</title><style>${STYLE}</style></head>
    <body><header><p class="brand">Wildmere laboratory</p><h1 dir="auto">${title}</h1>
    ${preset.description !== "" && markup`<p dir="auto">${preset.description}</p>`}<p>${describeExperiment(results)}</p>
    <nav aria-label="Sections">${sections.map((section) => markup`<a href="#${section.id}">${section.title}</a>`)}</nav></header>
    <main>${sections.map((section) => markup`<section id="${section.id}"><h2>${section.title}</h2>${section.body}</section>`)}</main>
    </body></html>
  `.text;
}

function describeExperiment({ experiment: { seeds, days, fixed, varied }, groups }: Results): string {
  const settings = Object.entries(fixed).map(([key, value]) => `${key}=${value}`);
  const compared = varied.map(({ key, values }) => `${key} (${values.join(", ")})`).join(" and ");
  const runs = `${countOf(groups.length * seeds.length, "run")} of ${countOf(days, "day")}: ${describeSeeds(seeds)}`;
  return `${runs}${compared && `, for each value of ${compared}`}.${settings.length > 0 ? ` All have ${settings.join(", ")}.` : ""}`;
}

function glanceSection(results: Results): Section {
  const body = markup`${failuresNote(results)}${table("Medians of the runs", glanceTable(results))}
    <p class="small">Each seed is another world, with its own land and its own luck, so trust only a difference that is
    larger than the spread between seeds. A species' figure is its median count over all of a run's days, including any
    after it died out. ≥ means “at least”, and – that there is nothing to measure.</p>`;
  return { id: "glance", title: "At a glance", body };
}

function failuresNote({ groups }: Results): Markup | undefined {
  const items = groups.flatMap(({ label, failures }) =>
    failures.map(({ seed, reason }) => markup`<li>Seed ${seed}, ${label}: ${reason}</li>`),
  );
  if (items.length === 0) return undefined;
  return markup`<div class="warning"><p><b>Every figure here leaves out ${countOf(items.length, "run")} that failed.</b>
    <code>runs.csv</code> gives the reason for each.</p><ul>${items.slice(0, MAX_LISTED_FAILURES)}</ul></div>`;
}
