/** Every exit of every state, staged in a real world. The last test checks that none has been left out. */
import { expect, test } from "vitest";
import type { SpeciesKey } from "../../../../shared/content/species.ts";
import { PlantStage, State, STATE_KEYS, type StateKey } from "../../../../shared/content/states.ts";
import { findFacts } from "../../../../shared/sim/animals/behaviour/facts.ts";
import { EXITS } from "../../../../shared/sim/animals/behaviour/transitions.ts";
import { rememberPlant } from "../../../../shared/sim/animals/memory.ts";
import { Pregnancy } from "../../../../shared/sim/animals/table.ts";
import { step } from "../../../../shared/sim/index.ts";
import { addPlant } from "../../../../shared/sim/plants/growth.ts";
import { Actor, bareWorld, pond } from "../../../support/worlds.ts";

type Stage = (actor: Actor) => unknown;

// The actor stands at (30.5, 30.5) facing east. The rest is behind it, so it knows only what the scene tells it.
const due: Stage = (actor) => actor.set({ female: 1, pregnancy: Pregnancy.due });
const hungry: Stage = (actor) => actor.set({ food: 80 });
const famished: Stage = (actor) => actor.set({ food: 20 });
const thirsty: Stage = (actor) => actor.set({ water: 80 });
const winded: Stage = (actor) => actor.set({ stamina: 0 });
const arrived: Stage = (actor) => actor.set({ goalX: 31, idleTicksLeft: 0 });
const other = (actor: Actor, species: SpeciesKey, tiles: number) =>
  new Actor(actor.world, species, 30.5 - tiles, 30.5).pin();
const enemyAt =
  (tiles: number): Stage =>
  (actor) =>
    actor.set({ enemy: other(actor, "wolf", tiles).get("ref") });
const preyAt =
  (tiles: number, changes = {}): Stage =>
  (actor) =>
    actor.set({ prey: other(actor, "rabbit", tiles).set(changes).get("ref") });
const corpseAt = (tiles: number, meat = 100) => preyAt(tiles, { state: State.dead, health: 0, food: meat });
const waterAt =
  (tiles: number): Stage =>
  (actor) => {
    pond(actor.world, 26.5 - tiles, 30.5);
    actor.set({ shore: actor.world.topology.tileAt(30.5 - tiles, 30.5) });
  };
const plantAt =
  (tiles: number, stage = PlantStage.mature): Stage =>
  (actor) => {
    const { plants, animals } = actor.world;
    const plant = addPlant(actor.world, { x: 30.5 - tiles, y: 30.5 });
    plants.stage[plant] = stage;
    rememberPlant(animals, actor.row, plants.ref[plant], true);
    if (actor.state === "pursueFood" || actor.state === "eat") actor.set({ plant: plants.ref[plant] });
  };
const mateAt =
  (tiles: number, changes = {}): Stage =>
  (actor) => {
    const species = actor.world.kinds[actor.get("kind")].key;
    const mate = other(actor, species, tiles).set({ female: 1, breedingHoursLeft: 0, ...changes });
    actor.set({ female: 0, breedingHoursLeft: 0, mate: mate.get("ref") });
  };
const homeAt =
  (tiles: number): Stage =>
  (actor) =>
    actor.settleAt(30.5 - tiles, 30.5);
const drowsy: Stage = (actor) => actor.set({ drowsy: 1 });
const dusk: Stage = (actor) => (actor.world.tick = 14 * 5);
const [enemy, prey, water, plant, mate] = [enemyAt(10), preyAt(10), waterAt(10), plantAt(10), mateAt(10)];

const SCENES: [from: StateKey, to: StateKey, why: string, species: SpeciesKey, ...stages: Stage[]][] = [
  ["wander", "wander", "nothing calls", "rabbit", water, plant],
  ["wander", "birth", "due, even with an enemy near", "rabbit", due, enemy],
  ["wander", "flee", "an enemy, even when thirsty", "rabbit", enemy, thirsty, water],
  ["wander", "pursueWater", "thirst comes before hunger", "rabbit", thirsty, water, hungry, plant],
  ["wander", "pursueMate", "both are ready", "wolf", mate],
  ["wander", "wander", "the mate is hungry", "rabbit", mateAt(10, { food: 50 })],
  ["wander", "pursueFood", "hungry, and knows a plant", "rabbit", hungry, plant, mate],
  ["wander", "hunt", "hungry and rested, with prey in range", "wolf", hungry, prey],
  ["wander", "hunt", "a corpse needs no stamina", "wolf", hungry, winded, corpseAt(10)],
  ["wander", "wander", "prey, but not hungry", "wolf", prey],
  ["wander", "searchWorld", "prey, but not fully rested", "wolf", hungry, prey, (actor) => actor.set({ stamina: 99 })],
  ["wander", "searchWorld", "hungry, and knows no plant", "rabbit", hungry],
  ["wander", "searchWorld", "thirsty, and knows no water", "rabbit", thirsty],
  ["wander", "idle", "it has arrived", "rabbit", arrived],

  ["idle", "idle", "time is not up", "rabbit"],
  ["idle", "birth", "due", "wolf", due],
  ["idle", "flee", "an enemy", "rabbit", enemy],
  ["idle", "pursueFood", "hunger comes before thirst", "rabbit", hungry, plant, thirsty, water],
  ["idle", "pursueWater", "thirsty, and knows water", "wolf", thirsty, water],
  ["idle", "searchWorld", "hungry", "wolf", hungry],
  ["idle", "searchWorld", "thirsty, and knows no water", "wolf", thirsty],
  ["idle", "wander", "time is up", "rabbit", arrived],

  ["searchWorld", "searchWorld", "nothing found yet", "rabbit", hungry, thirsty],
  ["searchWorld", "birth", "due", "rabbit", hungry, due],
  ["searchWorld", "flee", "an enemy", "rabbit", hungry, enemy],
  ["searchWorld", "pursueWater", "found water", "wolf", thirsty, water],
  ["searchWorld", "pursueFood", "found a plant", "rabbit", hungry, plant],
  ["searchWorld", "hunt", "found prey", "wolf", hungry, prey],
  ["searchWorld", "wander", "it has arrived", "wolf", hungry, arrived],

  ["pursueWater", "pursueWater", "only a little hungrier than thirsty", "rabbit", thirsty, water, hungry, plant],
  ["pursueWater", "birth", "due", "rabbit", thirsty, water, due],
  ["pursueWater", "wander", "no longer thirsty", "rabbit", water],
  ["pursueWater", "flee", "an enemy", "rabbit", thirsty, water, enemy],
  [
    "pursueWater",
    "searchWorld",
    "water forgotten",
    "wolf",
    thirsty,
    water,
    (actor) => actor.set({ shoreForgottenHours: 5 }),
  ],
  ["pursueWater", "hunt", "much hungrier than thirsty", "wolf", thirsty, water, famished, prey],
  ["pursueWater", "pursueFood", "much hungrier than thirsty", "rabbit", thirsty, water, famished, plant],
  ["pursueWater", "drink", "in reach", "rabbit", thirsty, waterAt(2)],

  ["pursueFood", "pursueFood", "thirst does not interrupt", "rabbit", hungry, plant, thirsty, water],
  ["pursueFood", "birth", "due", "rabbit", hungry, plant, due],
  ["pursueFood", "wander", "no longer hungry", "rabbit", plant],
  ["pursueFood", "flee", "an enemy", "rabbit", hungry, plant, enemy],
  ["pursueFood", "wander", "knows no plant", "rabbit", hungry],
  ["pursueFood", "idle", "the plant is not ripe", "rabbit", hungry, plantAt(2, PlantStage.growing)],
  ["pursueFood", "eat", "a ripe plant in reach", "rabbit", hungry, plantAt(2)],

  ["hunt", "hunt", "birth and thirst wait", "wolf", hungry, prey, due, thirsty, water],
  ["hunt", "hunt", "no stamina, but nearly on it", "wolf", hungry, preyAt(3.5), winded],
  ["hunt", "wander", "the prey is gone", "wolf", hungry],
  ["hunt", "wander", "the prey is too far", "wolf", hungry, preyAt(15.5)],
  ["hunt", "searchWorld", "thirsty, not hungry, and knows no water", "wolf", prey, thirsty],
  ["hunt", "wander", "no longer hungry", "wolf", prey],
  ["hunt", "wander", "exhausted", "wolf", hungry, prey, winded],
  ["hunt", "eat", "a corpse in reach", "wolf", hungry, corpseAt(1)],

  ["pursueMate", "pursueMate", "both are still ready", "rabbit", mate],
  ["pursueMate", "birth", "due", "rabbit", due],
  ["pursueMate", "flee", "an enemy", "rabbit", mate, enemy],
  ["pursueMate", "pursueWater", "thirsty", "rabbit", mate, thirsty, water],
  ["pursueMate", "pursueFood", "hungry", "rabbit", mate, hungry, plant],
  ["pursueMate", "hunt", "hungry", "wolf", mate, hungry, prey],
  ["pursueMate", "wander", "the mate is pregnant", "rabbit", mateAt(10, { pregnancy: Pregnancy.carrying })],

  ["eat", "eat", "not full", "rabbit", hungry, plantAt(1)],
  ["eat", "wander", "the plant is bare", "rabbit", hungry, plantAt(1, PlantStage.seed)],
  ["eat", "wander", "the corpse is picked clean", "wolf", hungry, corpseAt(1, 2)],
  ["eat", "wander", "full", "wolf", corpseAt(1)],
  ["eat", "flee", "an enemy", "rabbit", hungry, plantAt(1), enemy],

  ["drink", "drink", "not full", "wolf", thirsty, waterAt(1)],
  ["drink", "wander", "the water is gone", "wolf", thirsty],
  ["drink", "wander", "full", "wolf", waterAt(1)],
  ["drink", "flee", "an enemy", "rabbit", thirsty, waterAt(1), enemy],

  ["flee", "flee", "nothing else interrupts", "rabbit", enemyAt(8), due, thirsty, waterAt(14)],
  ["flee", "wander", "the enemy is far", "rabbit", enemyAt(15.5)],
  ["flee", "wander", "the enemy is gone", "rabbit"],

  ["birth", "wander", "the litter is born", "rabbit"],
  ["dead", "dead", "nothing leaves it", "rabbit", (actor) => actor.set({ health: 0 }), enemy],
];

const WILD_SCENES: typeof SCENES = [
  ["wander", "howl", "it leads a pack at dusk", "wolf", homeAt(5), dusk],
  ["idle", "howl", "it leads a pack at dusk", "wolf", homeAt(5), dusk],
  ["searchWorld", "howl", "it leads a pack at dusk", "wolf", homeAt(5), dusk],
  ["howl", "wander", "the howl is over", "wolf", arrived],
  ["wander", "goHome", "it has strayed", "rabbit", homeAt(25)],
  ["wander", "searchWorld", "it has no territory", "fox"],
  ["idle", "goHome", "it is bedtime", "rabbit", homeAt(5), drowsy],
  ["flee", "shelter", "it is at its door", "rabbit", homeAt(0), enemy],
  ["goHome", "birth", "it is due", "rabbit", homeAt(5), due],
  ["goHome", "shelter", "it is at its door", "rabbit", homeAt(0)],
  ["goHome", "flee", "an enemy", "rabbit", homeAt(5), enemy],
  ["goHome", "wander", "hunger", "rabbit", homeAt(5), hungry],
  ["goHome", "wander", "thirst", "rabbit", homeAt(5), thirsty],
  ["goHome", "pursueMate", "a partner", "rabbit", homeAt(5), mate],
  ["goHome", "wander", "its home has gone", "rabbit"],
  ["shelter", "shelter", "it sleeps on", "rabbit", homeAt(0), arrived, drowsy],
  ["shelter", "birth", "it is due", "rabbit", homeAt(0), arrived, due],
  ["shelter", "wander", "it has waited long enough", "rabbit", homeAt(0), arrived],
];
const wild: Stage = (actor) => {
  actor.world.kinds[actor.get("kind")].isWild = true;
  // At its ease, it thinks only on its turn.
  actor.world.tick = 1;
};
SCENES.push(
  ...WILD_SCENES.map(([from, to, why, species, ...stages]): (typeof SCENES)[0] => [
    from,
    to,
    why,
    species,
    wild,
    ...stages,
  ]),
);

function stageScene(from: StateKey, species: SpeciesKey, stages: Stage[]) {
  const actor = new Actor(bareWorld(), species, 30.5, 30.5).set({ state: State[from], goalX: 50, idleTicksLeft: 9 });
  for (const stage of stages) stage(actor);
  return actor;
}

test.each(SCENES)("%s to %s: %s", (from, to, _why, species, ...stages) => {
  const actor = stageScene(from, species, stages);
  step(actor.world);
  expect(actor.state).toBe(to);
});

test.each(STATE_KEYS)("%s ends in death when health runs out", (state) => {
  const actor = stageScene(state, "rabbit", [(dying) => dying.set({ health: 0 })]);
  step(actor.world);
  expect(actor.state).toBe("dead");
});

test("the scenes take every exit in the table", () => {
  const taken = SCENES.map(([from, , , species, ...stages]) => {
    const actor = stageScene(from, species, stages);
    const facts = findFacts(actor.world, actor.row);
    return `${from} ${EXITS[from].findIndex(({ when, unless }) => (facts & when) === when && (facts & unless) === 0)}`;
  });
  const all = STATE_KEYS.flatMap((from) => EXITS[from].map((_, exit) => `${from} ${exit}`));
  expect(all.filter((exit) => !taken.includes(exit))).toEqual([]);
});
