/** A server is stopped cleanly, some of its worlds come to harm, and another starts on the same folder. */
import { expect, test } from "vitest";
import type { WorldRecord } from "../../server/store/records.ts";
import type { ChronicleEntry } from "../../shared/protocol/chronicle.ts";
import type { CreatedWorld } from "../../shared/protocol/http.ts";
import { countLife, hashWorld, RULES_VERSION } from "../../shared/sim/index.ts";
import { ADD_RABBITS, refusalOf, SMALL_BLANK, TestServer, until } from "../support/server-harness.ts";
import { end, launchServe, ready, SMALL_VALLEY, textOfFiles } from "./durability/server-process.ts";
import { changeSql, runSql } from "./store/raw-database.ts";
import { entry, openForTest, tempFolder, write } from "./store/samples.ts";

const FRIEND = "a-friend-with-a-key-of-their-own";
/** For a test that starts several servers, one after another. */
const PATIENT = { timeout: 600_000 };

async function read<Body>(api: TestServer, path: string, key?: string): Promise<Body> {
  return (await (await api.ask(key, "GET", path)).json()) as Body;
}

async function mishapsOf(api: TestServer, id: string): Promise<string[]> {
  const chronicle = await read<ChronicleEntry[]>(api, `api/worlds/${id}/chronicle`);
  return chronicle.filter(({ kind }) => kind === "storage").map(({ text }) => text);
}

/** Makes two more worlds from one's first checkpoint, and harms all three. */
async function harm(folder: string, { id }: CreatedWorld): Promise<void> {
  const store = await openForTest(folder);
  const { record } = (await store.readWorld(id))!;
  const checkpoint = await store.readCheckpoint(id, 1);
  const logbook = await store.readLogbook(id);
  const copy = (name: string): WorldRecord => ({ ...record, facts: { ...record.facts, id: name }, tick: 60 });
  const deed = { type: "act", act: ADD_RABBITS } as const;
  const log = [{ ...entry(1), tick: 50, rulesVersion: RULES_VERSION - 1, deed }];
  await store.writeWorld(write("older", { record: copy("older"), checkpoint, logbook, log }));
  await store.writeWorld(write("ruined", { record: copy("ruined"), checkpoint }));
  await store.close();
  const spoil = "UPDATE checkpoint_bodies SET save = zeroblob(100) WHERE world_id =";
  changeSql(folder, `${spoil} '${id}' AND serial > 1`, `${spoil} 'ruined'`);
}

test("a clean stop loses nothing, and harm to one world's data stays with that world", PATIENT, async () => {
  const folder = tempFolder();
  const server = await ready(launchServe(folder));
  let { api } = server;
  const [played, dented] = await Promise.all([
    api.create({ ...SMALL_BLANK, visibility: "public" }),
    api.create(SMALL_VALLEY),
  ]);
  const second = await launchServe(folder).finished;
  expect(second.code).not.toBe(0);
  expect(second.stderr).toContain(`${folder} is in use by another Wildmere server`);

  const path = `api/worlds/${played.id}`;
  const friend = await api.joinRaw(played.id, { key: FRIEND, name: "Bea 🐇" });
  const [{ memberId }] = friend.room.state.players.values();
  await api.ask(played.hostKey, "POST", `${path}/appointments`, { memberId, to: "host" });
  await api.ask(played.hostKey, "PATCH", path, { name: "Kept 'as' \"is\"", locked: true, timeControl: "host" });
  await api.ask(played.hostKey, "POST", `${path}/rules`, { immigration: "on" });
  const watcher = await api.joinRaw(dented.id);
  await until(() => watcher.room.state.tick > 2);
  for (const world of [played, dented]) expect((await api.act(world)).status).toBe(200);
  // The replay below comes to the same hash only if the log has kept whose copies these are.
  const copies = { ...ADD_RABBITS, target: "plant", copyOf: 7 };
  expect(await (await api.act(dented, copies)).json()).toMatchObject({ changed: 3 });
  expect(await refusalOf(api.act(dented, { ...copies, copyOf: 9999 }))).toMatch(/^400 There is no living plant 9999/);
  expect(await refusalOf(api.act(played, copies))).toMatch(/^400 .*no genes to copy/);
  await api.ask(dented.hostKey, "POST", `api/worlds/${dented.id}/time`, { type: "pause" });
  await until(() => watcher.room.state.paused);
  const dentedHash = hashWorld(await api.download(dented.id));
  const chronicle = await read<ChronicleEntry[]>(api, `${path}/chronicle`);

  const left = new Promise((resolve) => friend.room.onLeave(resolve));
  const first = await end(server, "SIGTERM");
  await left;
  expect(first.code).toBe(0);
  const operatorKey = /only this once: (\S+)/.exec(first.stdout)![1];
  const [{ player }] = friend.heard("welcome") as { player: { key: string } }[];
  const everything = textOfFiles(folder) + first.stderr;
  expect([operatorKey, FRIEND, player.key, played.hostKey].filter((key) => everything.includes(key))).toEqual([]);

  await harm(folder, dented);
  const [[stoppedAt]] = runSql(folder, `SELECT MAX(tick) FROM checkpoints WHERE world_id = '${played.id}'`);
  api = await TestServer.forThisTest({ dataFolder: folder });

  expect(stoppedAt).toBeGreaterThanOrEqual(friend.room.state.tick);
  // Asking for the list opens no world.
  expect(await read(api, "api/worlds")).toMatchObject([{ id: played.id }]);
  await until(async () => (await api.summary(played.id)).tick > Number(stoppedAt));
  const settings = { name: "Kept 'as' \"is\"", locked: true, timeControl: "host", rules: { immigration: "on" } };
  expect(await api.summary(played.id)).toMatchObject(settings);
  expect(chronicle.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["founding", "people", "rules", "act"]));
  expect(await read(api, `${path}/chronicle`)).toEqual(expect.arrayContaining(chronicle));
  expect(await read(api, "api/me/worlds", FRIEND)).toMatchObject([{ id: played.id, role: "host" }]);
  expect(await read(api, "api/me/worlds", operatorKey)).toHaveLength(4);

  expect(hashWorld(await api.download(dented.id))).toBe(dentedHash);
  expect(await mishapsOf(api, dented.id)).toEqual([expect.stringMatching(/set aside.*Nothing was lost/)]);
  expect(runSql(folder, "SELECT DISTINCT world_id FROM checkpoints WHERE is_set_aside = 1")).toEqual([[dented.id]]);

  expect(await refusalOf(api.get("api/worlds/ruined/save"))).toMatch(/^410 .*every checkpoint of it is damaged/);
  expect((await api.ask(dented.hostKey, "DELETE", "api/worlds/ruined")).status).toBe(200);

  const carriedOver = await api.download("older");
  expect([carriedOver.tick, countLife(carriedOver).rabbit]).toEqual([0, SMALL_VALLEY.rules["start.rabbit"] + 3]);
  expect(await mishapsOf(api, "older")).toEqual([expect.stringMatching(/went back 60 ticks.*engine changed/)]);
});

test("a full store is reported to everybody, keeps the last good save, and recovers once there is room", async () => {
  const small = tempFolder();
  const server = await ready(launchServe(small, "--limit", "data-mb=1"));
  const { api } = server;
  const world = await api.create();
  const player = await api.joinRaw(world.id);
  changeSql(
    small,
    "INSERT INTO worlds SELECT 'hog', visibility, NULL, 0, replace(json, id, 'hog') FROM worlds",
    "INSERT INTO thumbnails VALUES ('hog', zeroblob(1100000))",
  );
  const storedActs = (): unknown => runSql(small, "SELECT COUNT(*) FROM log")[0][0];

  let acknowledged = 0;
  const refused = await until(async () => {
    const response = await api.act(world);
    if (response.ok) acknowledged++;
    return response.status === 507 && response;
  });
  expect(await refusalOf(refused as Response)).toContain("the server's disk is full");
  await until(() => String(player.heard("storageTrouble").at(-1)).includes("disk is full"));
  player.room.send("act", ADD_RABBITS);
  await until(() => String(player.heard("refusal")).includes("disk is full"));
  expect(await read(api, "healthz")).toEqual({ status: "degraded", storage: "the server's disk is full" });
  await until(() => /"level":"error".*disk is full/.test(server.output.stderr));
  const [{ memberId }] = player.room.state.players.values();
  const appoint = (): Promise<Response> =>
    api.ask(world.hostKey, "POST", `api/worlds/${world.id}/appointments`, { memberId, to: "host" });
  expect([(await appoint()).status, (await appoint()).status]).toEqual([507, 507]);
  expect(storedActs()).toBe(acknowledged);
  expect(runSql(small, "PRAGMA integrity_check")).toEqual([["ok"]]);

  expect((await api.ask(world.hostKey, "DELETE", "api/worlds/hog")).status).toBe(200);
  await until(async () => (await api.act(world)).ok);
  await until(() => player.heard("storageTrouble").at(-1) === null);
  expect(await read(api, "healthz")).toEqual({ status: "ok" });
  expect(storedActs()).toBeGreaterThan(acknowledged);
});
