import type { Challenge } from "./record.ts";

export const SPLIT: Challenge = {
  name: "split",
  title: "Split a species in two",
  question: "Can you make one kind of plant become two?",
  story: "One herb covers this land, and its pollen keeps it one. Two groups that can no longer cross are two species.",
  hint: "Part the land with a wide channel that pollen cannot cross. Then clear patches again and again: the faster generations turn, the sooner the sides drift apart.",
  about: "plant",
  preset: "blank",
  seed: 1,
  rules: { "world.side": 48, "world.relief": 0, flora: "evolving", "flora.mutations": 10, "start.plants": 400 },
  powers: [
    { power: "add", target: "water" },
    { power: "remove", target: "water" },
    { power: "add", target: "rain" },
    { power: "add", target: "drought" },
    { power: "add", target: "fire" },
    { power: "remove", target: "plant" },
  ],
  goal: { gauge: { type: "plantSpecies" }, label: "Species of plant", atLeast: 2, forDays: 5 },
  lastDay: 450,
};
