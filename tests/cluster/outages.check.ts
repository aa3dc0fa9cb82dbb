/** Redis or PostgreSQL goes away for a while, by crashing or by falling silent. */
import { expect, test } from "vitest";
import type { ServerProcess } from "../server/durability/server-process.ts";
import {
  ADD_RABBITS,
  eventually,
  refusalOf,
  refusalTo,
  SMALL_BLANK,
  ticksPass,
  until,
} from "../support/server-harness.ts";
import {
  actThrough,
  holderOf,
  launchProcess,
  listed,
  metricOf,
  proxyTo,
  read,
  startPair,
  through,
  withServices,
} from "./processes.ts";
import { freePort } from "./services.ts";

const services = withServices();
const PUBLIC_BLANK = { ...SMALL_BLANK, visibility: "public" };

/** Flags that reach the service through a wire, and the means to take it away in that manner. */
async function breakable(service: "database" | "redis", manner: string) {
  const program = service === "redis" ? services.redis : services.postgres;
  const [flags, wire] = [await services.newFlags(), await proxyTo(program.port)];
  return {
    database: flags.database,
    flags: { ...flags, [service]: through(flags[service], wire) },
    takeAway: async () => (manner === "crashes" ? program.stop() : wire.cut(true)),
    giveBack: async () => (manner === "crashes" ? program.start() : wire.cut(false)),
  };
}

async function expectReports(pair: ServerProcess[], service: "database" | "redis", isUp: boolean): Promise<void> {
  for (const server of pair) {
    await eventually(async () => {
      expect(await read(server, "healthz")).toMatchObject(
        isUp ? { status: "ok" } : { status: "degraded", [service]: "unavailable" },
      );
      expect(await metricOf(server, `service_up{service="${service}"}`)).toBe(Number(isUp));
      expect(server.output.stderr).toContain(isUp ? "is available again" : "is unavailable");
    });
  }
}

test.for(["crashes", "falls silent"])(
  "when Redis %s, play and joining go on, and the rooms are listed again after",
  async (manner) => {
    const { flags, takeAway, giveBack } = await breakable("redis", manner);
    const [owner, other] = await startPair(flags);
    const world = await owner.api.create(PUBLIC_BLANK);
    const link = await other.api.join(world.id, { key: world.hostKey });

    await takeAway();
    await expectReports([owner, other], "redis", false);
    await actThrough(link);
    await other.api.join(world.id);
    const passing = await owner.api.join((await other.api.create()).id);
    await actThrough(passing);
    passing.leave();
    expect(await listed(other)).toMatchObject([{ id: world.id }]);

    await giveBack();
    await expectReports([owner, other], "redis", true);
    await eventually(async () => expect(await listed(other)).toMatchObject([{ players: 1, spectators: 1 }]));
  },
);

test.for(["crashes", "falls silent"])(
  "when PostgreSQL %s for longer than a lease, worlds stand still, and then go on where they were",
  async (manner) => {
    const { database, flags, takeAway, giveBack } = await breakable("database", manner);
    const [owner, other] = await startPair(flags, { leaseMs: 10_000 });
    const world = await owner.api.create(PUBLIC_BLANK);
    const link = await other.api.join(world.id, { key: world.hostKey });
    await actThrough(link);
    const statuses: string[] = [];
    link.status.subscribe(({ type }) => statuses.push(type));

    await takeAway();
    await expectReports([owner, other], "database", false);
    await until(() => link.storageTrouble.value?.includes("stands still"));
    const stillTick = link.clock.value.tick;
    expect(await refusalTo(link, () => link.act(ADD_RABBITS))).toMatch(/cannot reach its database/);
    expect(await refusalOf(other.api.post("api/worlds", SMALL_BLANK))).toMatch(/^503 .*cannot reach its database/);
    await ticksPass(await owner.api.watch(), 5);
    expect(link.clock.value.tick).toBeLessThanOrEqual(stillTick + 1);

    await giveBack();
    await expectReports([owner, other], "database", true);
    await until(() => link.storageTrouble.value === null);
    await ticksPass(link, 2);
    await actThrough(link);
    expect([statuses, await holderOf(database, world.id)]).toEqual([["connected"], owner.api.root.origin]);
    await other.api.create();
  },
);

test("a server does not start without a service that it was given, and says which", async () => {
  const flags = await services.newFlags();
  const nowhere = { port: await freePort() };
  const cases = [
    [
      { redis: through(flags.redis, nowhere) },
      /Redis at redis:\/\/127\.0\.0\.1:\d+ cannot be used: connect ECONNREFUSED/,
    ],
    [{ redis: flags.redis.replace("word", "ward") }, /Redis at .* cannot be used: WRONGPASS/],
    [{ database: through(flags.database, nowhere) }, /The database .* cannot be used: connect ECONNREFUSED/],
  ] as const;
  for (const [change, words] of cases) {
    const { code, stderr } = await launchProcess({ ...flags, ...change }).finished;
    expect([code === 0, stderr]).toEqual([false, expect.stringMatching(words)]);
    expect(stderr).not.toContain("s3cret");
  }
});
