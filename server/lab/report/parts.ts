/** The pieces that every section of the report is made of. */
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import type { PopulationKey } from "../stats/populations.ts";
import type { Group, Results } from "../results/results.ts";
import { markup, type Content, type Markup } from "./markup.ts";

export interface Section {
  id: string;
  title: string;
  body: Content;
}

/** From Okabe and Ito's palette for colour-blind readers, darkened to stand out on white. */
const GREEN = "#007a5a";
const COLOURS = ["#c04f00", "#0067a8", "#a8467d", "#6b5b00", "#5b3fa0"];
const DASHES = ["none", "7 4", "2 4", "10 4 2 4"];

export function colourOf(key: PopulationKey): string {
  return key === "plant" || key === "grass" ? GREEN : COLOURS[SPECIES_KEYS.indexOf(key) % COLOURS.length];
}

/** So that species which share a plot differ on a black-and-white printer too. */
export function dashOf(speciesIndex: number): string {
  return DASHES[speciesIndex % DASHES.length];
}

/** The first row heads the columns, and the first cell of each other row heads that row. */
export function table(title: string, [head, ...rows]: readonly (readonly Content[])[]): Markup {
  const body = rows.map(
    ([first, ...cells]) =>
      markup`<tr><th scope="row">${first}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`,
  );
  return markup`<div class="table"><p aria-hidden="true">${title}</p><div role="group" aria-label="${title}" tabindex="0"><table>
    <thead><tr>${head.map((cell) => markup`<th scope="col">${cell}</th>`)}</tr></thead><tbody>${body}</tbody></table></div></div>`;
}

/** A card for each combination of rules, side by side. */
export function cards({ groups }: Results, contentOf: (group: Group) => Content): Markup {
  const all = groups.map((group) => {
    const content = group.runs.length > 0 ? contentOf(group) : nothing("Every one of these runs failed.");
    // A rule to a line, so that the plots of neighbouring cards stay level.
    const rules = group.label.split(", ").map((rule) => markup`<span>${rule} </span>`);
    return markup`<div class="card">${groups.length > 1 && markup`<h3>${rules}</h3>`}${content}</div>`;
  });
  return markup`<div class="cards${groups.length === 4 && " four"}">${all}</div>`;
}

export function figure(content: Content, howToRead: Content): Markup {
  return markup`<figure>${content}<figcaption><b>How to read it.</b> ${howToRead}</figcaption></figure>`;
}

/** Each sample is drawn in a box 28 wide and 14 high. */
export function legend(entries: readonly (readonly [sample: Markup, name: string])[]): Markup {
  const items = entries.map(
    ([sample, name]) => markup`<li><svg width="28" height="14" aria-hidden="true">${sample}</svg>${name}</li>`,
  );
  return markup`<ul class="legend">${items}</ul>`;
}

export function lineSample(kind: string, colour = "currentColor", dash = "none"): Markup {
  return markup`<path class="${kind}" color="${colour}" stroke-dasharray="${dash}" d="M1 7H27"/>`;
}

export const BAND_SAMPLE = markup`<path class="band" d="M0 1H28V13H0Z"/>`;

export function nothing(why: string): Markup {
  return markup`<p class="nothing">${why}</p>`;
}
