import type { Challenge } from "./record.ts";

export const DESERT: Challenge = {
  name: "desert",
  title: "Green a desert",
  question: "Can a few herbs and some water turn a desert green?",
  story: "Little rain falls here, and little grows. You can make water and weather, but have only 100 plants to sow.",
  hint: "Ponds keep the soil round them moist for good, while rain passes. Sow on their banks, and let the seeds spread.",
  about: "water",
  preset: "blank",
  seed: 1,
  rules: {
    "world.side": 64,
    "world.relief": 2,
    climate: "on",
    "climate.latitude": 24,
    "climate.monthDays": 2,
    flora: "evolving",
    "start.plants": 20,
  },
  powers: [
    { power: "add", target: "plant", most: 100 },
    { power: "add", target: "water" },
    { power: "add", target: "spring" },
    { power: "add", target: "rain" },
    { power: "remove", target: "water" },
  ],
  goal: { gauge: { type: "cover" }, label: "Land that is green", isShare: true, atLeast: 0.5, forDays: 24 },
  lastDay: 150,
};
