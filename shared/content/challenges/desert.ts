import type { Challenge } from "./record.ts";

export const DESERT: Challenge = {
  name: "desert",
  title: "Green a desert",
  question: "Can a few herbs and some rain keep a desert green for a whole year?",
  story: "Little rain falls here, and little grows. You can make water and weather, but have only 100 plants to sow.",
  hint: "Sow thinly all over, so that seeds have room, and bring rain every few days until they have spread.",
  about: "rain",
  preset: "blank",
  seed: 1,
  rules: {
    "world.side": 48,
    "world.relief": 2,
    climate: "on",
    "climate.latitude": 28,
    "climate.tilt": 8,
    "climate.monthDays": 2,
    flora: "evolving",
    "flora.mutations": 1,
    "start.plants": 20,
  },
  powers: [
    { power: "add", target: "plant", most: 100 },
    { power: "add", target: "water" },
    { power: "add", target: "spring" },
    { power: "add", target: "rain" },
    { power: "remove", target: "water" },
  ],
  goal: { gauge: { type: "cover" }, label: "Land that is green", isShare: true, atLeast: 0.65, forDays: 24 },
  lastDay: 66,
};
