/** A chase, from the run to the kill or the escape. The client is not told a hunter's quarry, so it is inferred. */
import { SPECIES } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import { eats, isAlive, type Field } from "./field.ts";
import { CLOSE_UP_TILES, closeUp, type Shot, type Story } from "./story.ts";

const FURTHEST_QUARRY_TILES = 30;
const BITE_TILES = 5;
/** How many times further off something counts when it is straight behind the hunter. */
const BEHIND_FACTOR = 9;

/** What it is running at: the nearest prey, favouring what lies ahead. Null if that is a carcass. */
export function quarryOf(field: Field, hunter: AnimalView): AnimalView | null {
  let best: AnimalView | null = null;
  let least = FURTHEST_QUARRY_TILES;
  for (const other of field.now.animals) {
    if (!eats(hunter, other) || other.state === State.shelter) continue;
    const tiles = field.tilesBetween(hunter, other);
    const aheadTiles = field.eastOf(hunter, other) * hunter.headingX + (other.y - hunter.y) * hunter.headingY;
    const weighed = tiles + ((BEHIND_FACTOR - 1) / 2) * Math.max(0, tiles - aheadTiles);
    if (weighed < least) [best, least] = [other, weighed];
  }
  return best && isAlive(best) ? best : null;
}

export function huntStory(first: Field, hunterAtFirst: AnimalView, quarryAtFirst: AnimalView): Story {
  const title = first.titleOf(hunterAtFirst);
  const preyName = SPECIES[quarryAtFirst.kind].name;
  const chase = (hunter: AnimalView, quarry: AnimalView): Shot => ({
    place: {
      x: hunter.x + first.eastOf(hunter, quarry) / 2,
      y: (hunter.y + quarry.y) / 2,
      altitude: hunter.altitude / 2,
    },
    radiusTiles: CLOSE_UP_TILES + (first.tilesBetween(hunter, quarry) + hunter.altitude) / 2,
    caption: `${title} ${SPECIES[hunter.kind].flight ? "is diving at" : "is chasing"} a ${preyName}`,
    subject: hunter.id,
  });

  return {
    kind: "hunt",
    shot: chase(hunterAtFirst, quarryAtFirst),
    follow(field) {
      const hunter = field.byId.get(hunterAtFirst.id);
      const victim = hunter && victimOf(field, hunter);
      const quarry = hunter?.state === State.hunt ? quarryOf(field, hunter) : null;
      if (!hunter) this.shot = { ...this.shot, caption: `${title} is out of sight` };
      else if (victim) this.shot = closeUp(hunter, `${title} has caught ${field.titleOf(victim)}`);
      else if (quarry) this.shot = chase(hunter, quarry);
      else if (hunter.state === State.hunt) this.shot = closeUp(hunter, this.shot.caption);
      else this.shot = closeUp(hunter, `${title} ${endOfChase(hunter)}`);
      return victim !== undefined || hunter?.state !== State.hunt;
    },
  };
}

/** In some worlds prey is swallowed whole, and leaves no carcass. */
function victimOf(field: Field, hunter: AnimalView): AnimalView | undefined {
  const { byId, before } = field;
  if (!(hunter.flags & AnimalFlag.justBit)) return undefined;
  const lost = [...before.values()].filter((earlier) => {
    const other = byId.get(earlier.id);
    if (!isAlive(earlier) || (other && isAlive(other))) return false;
    return eats(hunter, earlier) && field.tilesBetween(hunter, other ?? earlier) <= BITE_TILES;
  });
  return lost.toSorted((one, other) => field.tilesBetween(hunter, one) - field.tilesBetween(hunter, other))[0];
}

function endOfChase({ state, kind }: AnimalView): string {
  if (state === State.dead) return "has died in the chase";
  if (state === State.eat) return "settles for a carcass";
  return SPECIES[kind].flight ? "pulls out of the dive" : "gives up the chase";
}
