/** The page's comparison, fed by a real server, with its legs played in this process in place of workers. */
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { requestTrial } from "../../client/net/api.ts";
import { Comparison } from "../../client/trial/comparison.ts";
import { nameStroke, tellEffects } from "../../shared/protocol/comparison-words.ts";
import { clearEffects } from "../../shared/protocol/comparison.ts";
import { readTrial } from "../../shared/protocol/trial.ts";
import { hashWorld, loadWorld, playLeg } from "../../shared/sim/index.ts";
import { pause, TestServer, ticksPass } from "../support/server-harness.ts";

const LAND = { "world.side": 64, "world.lakes": 5, "world.lakeRadius": 5, "start.settled": "on" };
const MEADOW = {
  preset: "meadow",
  seed: 1,
  rules: { ...LAND, "start.rabbit": 50, "start.wolf": 0, "start.plants": 25 },
};
const EVERYWHERE = { x: 32, y: 32, radius: 46 };

let server: TestServer;
beforeAll(async () => void (server = await TestServer.start()));
afterEach(() => server.deleteWorlds());
afterAll(() => server.stop());

const hire = () => ({ play: async ({ leg }, onDay) => playLeg(leg, onDay), stop() {} });

async function compare(...acts: object[]) {
  const world = await server.create(MEADOW);
  for (const act of acts) expect((await server.act(world, act)).status).toBe(200);
  const { strokes } = await (await server.get(`api/worlds/${world.id}/timeline`)).json();
  const fetch = () => requestTrial(server.root, world.id, strokes[0].id, 0);
  const start = (scope = "stroke") => new Comparison({ fetch, hire, players: 2 }, scope);
  const verdictOf = ({ runs }) => tellEffects(clearEffects(runs.value), nameStroke(strokes[0], "your"), 20);
  return { start, verdictOf };
}

test("an act that does nothing has no clear effect, although every run has other luck", async () => {
  const { start, verdictOf } = await compare({ power: "remove", target: "wolf", ...EVERYWHERE });
  const comparison = start();
  await comparison.pursue();
  const runs = Object.values(comparison.runs.value).flat();
  expect(runs.map(({ length }) => length)).toEqual(Array(8).fill(21));
  expect(new Set(runs.map((run) => JSON.stringify(run))).size).toBe(8);
  expect(comparison.progress.value).toBeCloseTo(1);
  expect(verdictOf(comparison)).toMatch(/^After 20 days there is no clear effect of your removal of wolves/);
});

test("draining the lakes is a crash", async () => {
  const { start, verdictOf } = await compare({ power: "remove", target: "water", ...EVERYWHERE });
  const comparison = start();
  await comparison.pursue();
  expect(verdictOf(comparison)).toBe("With your removal of water, rabbits crash and die out.");
});

test("one that is extended ends as one that was longer from the start, and later acts count only when asked for", async () => {
  const wolves = { power: "add", target: "wolf", ...EVERYWHERE, count: 2 };
  const { start } = await compare(wolves, { ...wolves, target: "fox" });
  const [whole, extended, alone] = [start("since"), start("since"), start()];
  await whole.pursue({ days: 2, runs: 2 });
  await extended.pursue({ days: 1, runs: 1 });
  await extended.pursue({ days: 2, runs: 2 });
  await alone.pursue({ days: 1, runs: 1 });
  expect(extended.runs.value).toEqual(whole.runs.value);
  const huntersIn = ({ species }) => [species.wolf.count, species.fox.count];
  expect(
    [whole.runs.value.with, whole.runs.value.without, alone.runs.value.with].map(([run]) => huntersIn(run[1])),
  ).toEqual([
    [2, 2],
    [0, 0],
    [2, 0],
  ]);
});

test("a trial starts from the very moment before the stroke", async () => {
  const world = await server.create(MEADOW);
  const link = await server.join(world.id, { key: world.hostKey });
  await server.act(world, { power: "add", target: "plant", ...EVERYWHERE, count: 3 });
  await ticksPass(link, 3);
  await pause(link);
  const before = await server.download(world.id);
  await server.act(world, { power: "add", target: "wolf", ...EVERYWHERE, count: 1 });
  const { head, save } = readTrial(await requestTrial(server.root, world.id, 2, 0));
  const { end } = playLeg({
    start: { save, commons: head.commons },
    deeds: head.leadUp,
    luck: null,
    lastTick: head.tick,
  });
  expect(hashWorld(loadWorld(end.save))).toBe(hashWorld(before));
});

test("one that is cancelled stops its players, and one that fails says why", async () => {
  let stopped = 0;
  const means = { hire: () => ({ stop: () => stopped++ }), players: 3 };
  const cancelled = new Comparison({ ...means, fetch: () => new Promise(() => {}) }, "stroke");
  void cancelled.pursue();
  cancelled.cancel();
  expect([cancelled.stage.value, stopped]).toEqual([{ type: "cancelled" }, 3]);
  const failed = new Comparison({ ...means, fetch: () => requestTrial(server.root, "nowhere", 1, 0) }, "stroke");
  await failed.pursue();
  expect(failed.stage.value).toEqual({ type: "failed", reason: expect.stringMatching(/There is no world "nowhere"/) });
});
