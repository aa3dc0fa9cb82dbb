/** A world's logs and its preset, over HTTP. */
import { expect, test } from "vitest";
import { LOG_NAMES } from "../../shared/content/logs.ts";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import type { CreatedWorld } from "../../shared/protocol/http.ts";
import { hashWorld } from "../../shared/sim/index.ts";
import { expectBalanced, readLogs } from "../support/logs.ts";
import {
  ADD_RABBITS,
  pause,
  refusalOf,
  restartableServer,
  SMALL_BLANK,
  TestServer,
  ticksPass,
  until,
} from "../support/server-harness.ts";
import { changeSql } from "./store/raw-database.ts";

const REMOVE_ONE = { ...ADD_RABBITS, power: "remove", radius: 64, count: 1 } as const;

async function textsOf(server: TestServer, id: string): Promise<string[]> {
  const answers = await Promise.all(LOG_NAMES.map((name) => server.get(`api/worlds/${id}/${name}.csv`)));
  // Unlike text(), this keeps the byte-order mark.
  return Promise.all(answers.map(async (answer) => Buffer.from(await answer.arrayBuffer()).toString()));
}

test("the logs name players, outlast a restart and a replay, and say when they have had to begin again", async () => {
  const { first, folder, restart } = await restartableServer();
  const world = await first.create({ ...SMALL_BLANK, name: "Pond/life" });
  await first.act(world, { ...ADD_RABBITS, count: 5 });
  const link = await first.join(world.id, { name: "=1+1" });
  link.controlTime({ type: "speed", speed: 16 });
  await ticksPass(link, TICKS_PER_DAY);
  await pause(link);
  link.act(REMOVE_ONE);
  await until(() => link.counts.value.rabbit === 4);
  link.leave();
  await first.act(world, REMOVE_ONE);

  const texts = await textsOf(first, world.id);
  expect(texts.map((text) => text.slice(0, 5))).toEqual(Array(3).fill("\uFEFFday,"));
  const logs = readLogs((name) => texts[LOG_NAMES.indexOf(name)]);
  expectBalanced(logs);
  expect(logs.deaths.map(({ player }) => player)).toEqual(["'=1+1", "Host"]);
  const { day } = await first.summary(world.id);
  const { headers } = await first.get(`api/worlds/${world.id}/deaths.csv`, { method: "HEAD" });
  expect(headers.get("Content-Type")).toBe("text/csv; charset=utf-8");
  expect(headers.get("Content-Disposition")).toContain(`"Pond life-deaths-day-0-to-${day}.csv"`);

  expect(await textsOf(await restart(), world.id)).toEqual(texts);

  changeSql(folder, "UPDATE checkpoint_bodies SET save = zeroblob(9) WHERE serial > 1");
  expect(await textsOf(await restart(), world.id)).toEqual(texts);

  const last = await restart();
  changeSql(folder, "UPDATE logbooks SET body = zeroblob(9)");
  const begunAgain = await last.get(`api/worlds/${world.id}/deaths.csv`);
  expect(begunAgain.headers.get("Content-Disposition")).toContain(`late-in-day-${day}-to-${day}.csv`);
  expect(await (await last.get(`api/worlds/${world.id}/chronicle`)).text()).toContain("logs could not be read");
});

test("a world's preset file, edited or not, starts a world; all its downloads share one limit", async () => {
  const limits = { downloadBurst: 4, downloadsPerSecond: 0.001, treeBurst: 1, treesPerSecond: 0.001 };
  const server = await TestServer.forThisTest({ limits });
  const world = await server.create({ preset: "blank", seed: 5, name: "Mine", rules: { "world.side": 40 } });
  // The tree of life has a limit of its own, and spends none of theirs.
  const treeStatus = async () => (await server.get(`api/worlds/${world.id}/tree-of-life`)).status;
  expect([await treeStatus(), await treeStatus()]).toEqual([200, 429]);
  const upload = (file: string | Buffer, query = ""): Promise<Response> =>
    server.ask(undefined, "POST", `api/uploads${query}`, Buffer.from(file));
  const presetOf = (): Promise<Response> => server.get(`api/worlds/${world.id}/preset`);

  const file = await (await presetOf()).text();
  const copy = (await (
    await upload(Buffer.from(`\uFEFF// Mine\r\n${file}`, "utf16le"), "?seed=5")
  ).json()) as CreatedWorld;
  expect(await server.summary(copy.id)).toMatchObject({ name: "Mine", visibility: "private" });
  expect(hashWorld(await server.download(copy.id))).toBe(hashWorld(await server.download(world.id)));

  await server.ask(world.hostKey, "POST", `api/worlds/${world.id}/rules`, { collisions: "on" });
  expect(await (await presetOf()).json()).toMatchObject({ rules: { collisions: "on", "world.side": 40 } });
  const save = Buffer.from(await (await server.get(`api/worlds/${world.id}/save`)).arrayBuffer());
  expect(await refusalOf(server.get(`api/worlds/${world.id}/overview.csv`))).toMatch(/^429 Too many downloads/);

  for (const [sent, query, reason] of [
    ['{"rules": {"world.side": 2000}}', "", /^400 .*at most 1024 tiles.*world.side/],
    ['{"rules": {"world.side": 9000}}', "", /^400 .*from 32 to 1024, not 9000. The nearest is 1024/],
    ['{"rules": {"wolf": 1}}', "", /^400 .*The nearest is start.wolf/],
    [`//${" ".repeat(70_000)}\n${file}`, "", /^400 .*too large to be a preset/],
    [`Here it is: ${file}`, "?seed=1", /^400 .*not a Wildmere save, export or preset/],
    [file, "?seed=x", /^400 The seed must be/],
    [save, "?seed=1", /^400 A seed goes only with a preset/],
  ] as const) {
    expect(await refusalOf(upload(sent, query))).toMatch(reason);
  }
});
