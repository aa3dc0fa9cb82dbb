import type { Challenge } from "./record.ts";

export const WHITE_RABBITS: Challenge = {
  name: "white-rabbits",
  title: "Breed white rabbits",
  question: "Can you turn brown rabbits white, by choosing who breeds?",
  story: "Kits take after their parents, but never exactly. You cannot paint a rabbit, only take some away.",
  hint: "Show the coats with the overlay, and remove the darkest again and again. Leave enough to breed.",
  about: "rabbit",
  preset: "meadow",
  seed: 1,
  rules: {
    "world.side": 80,
    "world.lakes": 4,
    "world.lakeRadius": 5,
    wildlife: "on",
    "genetics.step": 0.06,
    "start.rabbit": 50,
    "start.wolf": 0,
    "start.plants": 45,
    "start.settled": "on",
  },
  powers: [
    { power: "remove", target: "rabbit" },
    { power: "add", target: "plant", most: 30 },
  ],
  goal: {
    gauge: { type: "trait", species: "rabbit", gene: "coat", among: 20 },
    label: "Whiteness of 20 rabbits or more",
    isShare: true,
    atLeast: 0.8,
    forDays: 3,
  },
  lastDay: 80,
};
