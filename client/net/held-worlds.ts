/** The worlds of all of a browser's keys as one list, each with the key that can do most there. */
import type { OwnWorld } from "../../shared/protocol/http.ts";

export interface KeyWorlds {
  key: string;
  worlds: OwnWorld[];
}

export interface HeldWorld extends OwnWorld {
  /** Every key that lists it. The first has the best role, which is the one that `role` and `isOwner` describe. */
  keys: string[];
}

/** Latest first. Between keys with equal roles, the earlier in `lists` wins. */
export function uniteWorlds(lists: readonly KeyWorlds[]): HeldWorld[] {
  const united = new Map<string, HeldWorld>();
  for (const { key, worlds } of lists) {
    for (const world of worlds) {
      const known = united.get(world.id);
      if (known && powerOf(known) >= powerOf(world)) known.keys.push(key);
      else united.set(world.id, { ...world, keys: [key, ...(known?.keys ?? [])] });
    }
  }
  return [...united.values()].toSorted((a, b) => b.usedAtMs - a.usedAtMs);
}

function powerOf({ isOwner, role }: OwnWorld): number {
  return isOwner ? 3 : { host: 2, player: 1, spectator: 0 }[role];
}
