/** What each further valley costs a server, with one viewer at 1x. It has no goal: hosts are sized from it. */
import { setTimeout as sleep } from "node:timers/promises";
import type { WorldLink } from "../../../client/net/world-link.ts";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { withServer } from "./bench-server.ts";
import { megabytes } from "./figures.ts";
import { hostGrownValley } from "./grown-valley.ts";

const MORE_WORLDS = 2;

export function worlds(): Promise<boolean> {
  return withServer(async (server) => {
    console.log("Grown valleys at 1x, each with one viewer");
    const hosts: WorldLink[] = [await hostGrownValley(server)];
    const one = await server.usage();
    while (hosts.length <= MORE_WORLDS) hosts.push(await hostGrownValley(server));
    const [before, startMs] = [await server.usage(), performance.now()];
    // So that each is checkpointed once.
    await sleep(SERVER_LIMITS.checkpointEveryMs);
    const after = await server.usage();
    const share = (after.cpuMs - before.cpuMs) / (performance.now() - startMs) / hosts.length;
    const addedBytes = after.residentBytes - one.residentBytes;
    console.log(`  Each of ${hosts.length} takes ${(100 * share).toFixed(1)}% of a core`);
    console.log(
      `  Resident: ${megabytes(one.residentBytes)} MB with one world, and ${megabytes(addedBytes / MORE_WORLDS)} MB for each more`,
    );
    for (const host of hosts) host.leave();
    return true;
  });
}
