/** Which public worlds a process should open, so that each of them runs somewhere, and no process takes them all at once. */
import type { PublicLease } from "../store/postgres/leases.ts";

/** Past its share it still takes one at a time, as the others may be unable to. */
export function chooseOrphans(worlds: PublicLease[], processId: string, processCount: number): string[] {
  const held = worlds.filter((world) => world.processId === processId).length;
  const share = Math.ceil(worlds.length / Math.max(1, processCount));
  const orphans = worlds.filter((world) => world.processId === null);
  return orphans.slice(0, Math.max(1, share - held)).map(({ worldId }) => worldId);
}
