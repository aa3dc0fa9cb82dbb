/** Scripted players for the challenges. They see the whole world, but act only as the referee lets anybody act. */
import { cross, range } from "d3-array";
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import type { Act } from "../../shared/protocol/acts.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { findChallenge } from "../../shared/protocol/scorecard.ts";
import * as sim from "../../shared/sim/index.ts";
import { livingRows } from "../../shared/sim/view/census.ts";

/** Called each midnight. */
type Script = (world: sim.World, day: number, act: (act: Act) => number) => void;

const grid = (xs: number[], ys = xs) => cross(xs, ys, (x, y) => ({ x, y }));
const placeOf = ({ animals }: sim.World, row: number) => ({ x: animals.x[row], y: animals.y[row] });
const rabbitsOf = (world: sim.World) => livingRows(world, SPECIES_KEYS.indexOf("rabbit"));

function amongMostRabbits(world: sim.World) {
  const places = rabbitsOf(world).map((row) => placeOf(world, row));
  const crowd = ({ x, y }) => places.filter((other) => Math.hypot(other.x - x, other.y - y) < 12).length;
  return places.reduce((best, place) => (crowd(place) > crowd(best) ? place : best));
}

export const SCRIPTS: Record<string, Script> = {
  wolves(world, day, act) {
    if (day === 8) act({ power: "add", target: "wolf", ...amongMostRabbits(world), radius: 6, count: 10 });
  },
  desert(_world, day, act) {
    if (day % 4 === 0) for (const spot of grid([12, 36])) act({ power: "add", target: "rain", ...spot, radius: 17 });
    if (day === 1)
      for (const spot of grid([6, 18, 30, 42])) act({ power: "add", target: "plant", ...spot, radius: 5, count: 6 });
  },
  "white-rabbits"(world, _day, act) {
    const coatOf = (row: number) =>
      sim.inspect(world, { type: "animal", id: world.animals.id[row] }).genes.find(({ key }) => key === "coat").value;
    const darkestFirst = rabbitsOf(world)
      .map((row) => ({ ...placeOf(world, row), coat: coatOf(row) }))
      .sort((one, other) => one.coat - other.coat);
    const culled = Math.min(Math.floor(darkestFirst.length / 4), darkestFirst.length - 40);
    for (const { x, y } of darkestFirst.slice(0, Math.max(0, culled)))
      act({ power: "remove", target: "rabbit", x, y, radius: 1, count: 1 });
  },
  split(_world, day, act) {
    if (day === 0)
      for (const spot of grid([24], range(2, 48, 4))) act({ power: "add", target: "water", ...spot, radius: 6 });
    if (day % 16 !== 15) return;
    for (const spot of grid([4, 14, 34, 44], range(4, 48, 8)))
      act({ power: "remove", target: "plant", ...spot, radius: 4.5 });
  },
  "ice-age"(world, _day, act) {
    const rabbits = rabbitsOf(world);
    for (const row of rabbits.filter((_, at) => at % Math.ceil(rabbits.length / 20) === 0))
      act({ power: "add", target: "plant", ...placeOf(world, row), radius: 8 });
  },
};

export const IDLE: Script = () => {};

/** `luck` other than 0 plays the same land with other luck, as any difference in a player's acts would. */
export function playChallenge(name: string, script: Script, luck = 0) {
  const { world, scorecard } = sim.openChallenge(findChallenge(name));
  if (luck !== 0) sim.changeLuck(world, luck);
  function act(wanted: Act) {
    const deed = { type: "act", act: wanted } as const;
    sim.checkDeed(scorecard, deed);
    try {
      const { changed } = sim.applyAct(world, wanted);
      sim.noteDeed(scorecard, deed, changed);
      return changed;
    } catch (error) {
      if (error instanceof Refusal) return 0;
      throw error;
    }
  }
  while (scorecard.outcome === null) {
    if (world.tick % TICKS_PER_DAY === 0) script(world, world.tick / TICKS_PER_DAY, act);
    sim.step(world);
    sim.judgeTick(scorecard, world);
  }
  return { world, scorecard };
}
