import type { Challenge } from "./record.ts";

export const WOLVES: Challenge = {
  name: "wolves",
  title: "Bring back the wolves",
  question: "Can ten wolves found a line that lasts?",
  story: "The last wolf here was shot long ago. You have ten to set free, and no more. Only their descendants count.",
  hint: "Wolves need prey, water and each other. Free them together, by a lake, once the rabbits have multiplied.",
  about: "wolf",
  preset: "meadow",
  seed: 1,
  rules: { "world.side": 130, "start.rabbit": 50, "start.wolf": 0, "start.plants": 130, "start.settled": "on" },
  powers: [
    { power: "add", target: "wolf", most: 10 },
    { power: "add", target: "plant", most: 60 },
    { power: "add", target: "water" },
  ],
  goal: { gauge: { type: "bornHere", species: "wolf" }, label: "Wolves born here", atLeast: 15, forDays: 10 },
  lastDay: 70,
};
