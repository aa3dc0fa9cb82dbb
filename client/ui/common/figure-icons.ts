/** An icon for each body that there is art for. A species has that of its `look.figure`. */
import { createLucideIcon, Rabbit, type LucideIcon } from "lucide-preact";
import type { FigureKey } from "../../../shared/content/species/record.ts";

const Wolf = createLucideIcon("wolf", [
  ["path", { key: "head", d: "M9.5 6.5 5 2 4 9l-2 5 5.5 3 2.5 4.5h4l2.5-4.5 5.5-3-2-5-1-7-4.5 4.5z" }],
  ["path", { key: "eyes", d: "m8 11.5 1.5 1m6.5-1-1.5 1" }],
  ["path", { key: "nose", d: "M11.25 17h1.5l-.75.75z" }],
]);

/** Sitting, with its brush up: a second face would be too like the wolf's. */
const Fox = createLucideIcon("fox", [
  ["path", { key: "body", d: "M5.5 21.5 6.5 12 1.5 9.5 5 6.5 5.5 2 8 5l2.5-3 .5 7c2.5 2.5 4 6.5 3 12.5z" }],
  ["path", { key: "brush", d: "M14 21.5c8 0 10.5-8 6-14.5 0 4-5.5 5-5.7 10" }],
  ["path", { key: "tip", d: "m17.5 11.5 4 2" }],
]);

/** Soaring, seen from below. */
const Hawk = createLucideIcon("hawk", [
  [
    "path",
    {
      key: "bird",
      d: "m12 3.5 1.8 4.5L18 5.5l4.8 1.5-1.8 5-7 2.5 2 5.5c-2.5 1.2-5.5 1.2-8 0l2-5.5L3 12 1.2 7 6 5.5 10.2 8z",
    },
  ],
]);

export const FIGURE_ICONS: Readonly<Record<FigureKey, LucideIcon>> = {
  rabbit: Rabbit,
  wolf: Wolf,
  fox: Fox,
  hawk: Hawk,
};
