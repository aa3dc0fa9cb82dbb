/** The icon and the colour that stand for plants, water and each species in every panel. */
import { CloudRain, createLucideIcon, Droplets, Flame, Mountain, Sprout, Sun, type LucideIcon } from "lucide-preact";
import type { TargetKey } from "../../../shared/content/powers.ts";
import { bySpecies } from "../../../shared/content/species.ts";
import { FIGURE_ICONS } from "./figure-icons.ts";

const Spring = createLucideIcon("spring", [
  ["path", { key: "jets", d: "M12 16V9a4 4 0 0 0-8 0m8 0a4 4 0 0 1 8 0M4 13v.5M20 13v.5" }],
  ["path", { key: "pool", d: "M3 20c2 0 2.5-1.5 4.5-1.5S10 20 12 20s2.5-1.5 4.5-1.5S19 20 21 20" }],
]);

export const TARGET_ICONS: Readonly<Record<TargetKey, LucideIcon>> = {
  plant: Sprout,
  water: Droplets,
  spring: Spring,
  land: Mountain,
  rain: CloudRain,
  drought: Sun,
  fire: Flame,
  ...bySpecies(({ look }) => FIGURE_ICONS[look.figure]),
};

export const TARGET_COLOURS: Readonly<Record<TargetKey, string>> = {
  plant: "#a5dc6f",
  water: "#6cc6ec",
  spring: "#6cc6ec",
  land: "#d9b57c",
  rain: "#8fb8f0",
  drought: "#f2b75c",
  fire: "#ff8a4c",
  ...bySpecies(({ look }) => look.colour),
};
