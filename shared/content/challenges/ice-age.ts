import type { Challenge } from "./record.ts";

export const ICE_AGE: Challenge = {
  name: "ice-age",
  title: "Through an ice age",
  question: "Can you keep a valley alive while the sun is dim?",
  story:
    "The sun has faded, and the valley's plants were not made for this. No animal can be added. Keep rabbits and wolves alive.",
  hint: "Everything rests on the plants. Sow where the rabbits live, and keep sowing through each winter.",
  about: "drought",
  preset: "valley",
  seed: 1,
  rules: {
    "world.side": 128,
    "world.relief": 12,
    "start.rabbit": 180,
    "start.wolf": 10,
    "start.fox": 0,
    "start.hawk": 0,
    "start.plants": 1500,
    immigration: "off",
  },
  upheaval: { "climate.sunlight": 0.8 },
  powers: [
    { power: "add", target: "plant" },
    { power: "add", target: "water" },
    { power: "remove", target: "wolf" },
    { power: "lower", target: "land" },
  ],
  goal: {
    gauge: { type: "fewest", species: ["rabbit", "wolf"] },
    label: "Rabbits or wolves, whichever are fewer",
    atLeast: 1,
    forDays: 48,
  },
  lastDay: 48,
};
