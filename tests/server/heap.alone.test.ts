/** Has a process to itself, so that no other test's worlds are on the heap. */
import { queryObjects } from "node:v8";
import { expect, test } from "vitest";
import { HostedWorld } from "../../server/host/hosted-world.ts";
import { allAsleep, SLEEPY, TestServer, until } from "../support/server-harness.ts";

// A room or a thread that was kept would keep its world.
test("after many worlds have been entered and left, none of them is still on the server's heap", async () => {
  const server = await TestServer.forThisTest({ limits: SLEEPY });
  async function visit(): Promise<void> {
    const link = await server.join((await server.create()).id);
    link.viewChunks([0, 1]);
    await until(() => link.chunks.size === 2);
    link.leave();
  }
  for (let round = 0; round < 4; round++) {
    await Promise.all([visit(), visit()]);
    await allAsleep(server);
  }
  await server.join((await server.create()).id);
  expect(queryObjects(HostedWorld, { format: "count" })).toBe(1);
});
