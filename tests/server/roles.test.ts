/** Hosts, players and spectators: the same rules over sockets and HTTP. */
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import type { WorldLink } from "../../client/net/world-link.ts";
import { POWER_KEYS, TARGET_KEYS } from "../../shared/content/powers.ts";
import type { Appointment } from "../../shared/protocol/access.ts";
import { hashWorld } from "../../shared/sim/index.ts";
import {
  ADD_RABBITS,
  keyFor,
  me,
  pause,
  record,
  refusalOf,
  refusalTo,
  SMALL_BLANK,
  TestServer,
  ticksPass,
  until,
} from "../support/server-harness.ts";

let server: TestServer;
beforeAll(async () => {
  server = await TestServer.start({ limits: { publicWorldsPerAddress: 12 } });
});
afterEach(() => server.deleteWorlds());
afterAll(() => server.stop());

const [HOST, GUEST] = [keyFor("host"), keyFor("guest")];
const EVERY_ACT = POWER_KEYS.flatMap((power) =>
  TARGET_KEYS.map((target) => ({ power, target, x: 16, y: 16, radius: 9 })),
);

async function hostAndGuest(request: object = {}) {
  const world = await server.create({ ...SMALL_BLANK, ...request }, HOST);
  const host = await server.join(world.id, { key: HOST, name: "Hana" });
  const guest = await server.join(world.id, { key: GUEST, name: "Gus" });
  return { world, host, guest, path: `api/worlds/${world.id}` };
}

async function appoint(host: WorldLink, other: WorldLink, to: Exclude<Appointment["to"], "kicked">) {
  const before = other.access.value;
  host.appoint({ memberId: me(other).memberId, to });
  await until(() => other.access.value !== before && me(other).role === to);
}

test.each(["public", "demoted", "locked out"])(
  "a %s spectator, a wrong key and no key are refused everything",
  async (how) => {
    const rules = { ...SMALL_BLANK.rules, "world.lakes": 5, "start.rabbit": 40, "start.wolf": 20, "start.plants": 40 };
    const { world, host, guest, path } = await hostAndGuest({
      rules,
      visibility: how === "public" ? "public" : "private",
    });
    await pause(host);
    if (how === "demoted") await appoint(host, guest, "spectator");
    if (how === "locked out") await server.ask(HOST, "PATCH", path, { locked: true });
    const key = how === "locked out" ? keyFor("latecomer") : GUEST;
    const spectator = await server.joinRaw(world.id, { key });
    const stateOfAffairs = async () => [
      hashWorld(await server.download(world.id)),
      await server.summary(world.id),
      await (await server.get(`${path}/chronicle`)).json(),
    ];
    const before = await stateOfAffairs();

    const appointment = { memberId: me(guest).memberId, to: "host" };
    const attempts: [message: string | null, method: string | null, route: string, payload: unknown][] = [
      ...EVERY_ACT.map((act): [string, string, string, unknown] => ["act", "POST", "/acts", act]),
      ...["resume", "pause", "step"].map((type): [string, string, string, unknown] => [
        "time",
        "POST",
        "/time",
        { type },
      ]),
      ["time", "POST", "/time", { type: "speed", speed: 16 }],
      ["rules", "POST", "/rules", { immigration: "on" }],
      ["settings", "PATCH", "", { name: "Mine now", locked: false }],
      ["appoint", "POST", "/appointments", appointment],
      [null, "DELETE", "", undefined],
      [null, "GET", "/members", undefined],
      ["ping", null, "", { x: 1, y: 1 }],
      ["chat", null, "", "Hello"],
    ];
    if (how !== "public") attempts.push(["stepIn", null, "", true]);
    const otherWorld = await server.create();
    const [pings, keys] = [record(host, "ping"), [key, keyFor("stranger"), "short", otherWorld.hostKey, undefined]];
    for (const [message, method, route, payload] of attempts) {
      if (message) spectator.room.send(message, payload);
      if (!method) continue;
      // A key that is no member's is refused before the act is read, so one act shows that.
      const tried = message === "act" && payload !== EVERY_ACT[0] ? [key] : keys;
      const answers = await Promise.all(tried.map((each) => server.ask(each, method, path + route, payload)));
      expect(
        answers.map(({ status }) => status),
        `${method} ${route}`,
      ).toEqual([403, 403, 403, 403, 401].slice(0, tried.length));
    }
    await until(() => spectator.heard("refusal").length === attempts.filter(([message]) => message).length);
    for (const refusal of spectator.heard("refusal")) expect(refusal).toMatch(/spectat|Only|no chat/);
    expect(await stateOfAffairs()).toEqual(before);
    expect([pings, host.chat.value]).toEqual([[], []]);
  },
);

test("a player acts and controls time, by socket and by HTTP, until the host keeps time and shares the rules", async () => {
  const { host, guest, path } = await hostAndGuest();
  expect([host.access.value, guest.access.value]).toMatchObject([{ role: "host", isOwner: true }, { role: "player" }]);
  expect((await server.ask(GUEST, "POST", `${path}/acts`, ADD_RABBITS)).status).toBe(200);
  await pause(guest);
  expect(await refusalTo(guest, () => guest.changeRules({ immigration: "on" }))).toMatch(
    /Only a host can change the rules/,
  );
  expect(await refusalTo(guest, () => guest.changeSettings({ locked: true }))).toMatch(/Only a host/);

  host.changeSettings({ timeControl: "host", rulesControl: "players" });
  await until(() => guest.access.value.denials.time);
  expect(await refusalTo(guest, () => guest.controlTime({ type: "resume" }))).toMatch(/Only a host can control time/);
  expect(await refusalOf(server.ask(GUEST, "POST", `${path}/time`, { type: "resume" }))).toMatch(/^403 Only a host/);
  expect(await refusalTo(guest, () => guest.changeRules({ "world.side": 99 }))).toMatch(/fixed when a world starts/);
  guest.changeRules({ immigration: "on", "wolf.mateCallTiles": 7 });
  await until(() => host.rules.value.immigration === "on");
  const { rules, kinds } = await server.download(host.info.id);
  expect([rules.immigration, kinds[1].mateCallTiles]).toEqual(["on", 7]);
  await until(() =>
    host.chronicle.value.some(({ text }) => text === "Gus set immigration to on, wolf.mateCallTiles to 7."),
  );
  expect(host.chronicle.value.find(({ kind }) => kind === "act")?.text).toMatch(/^Gus .* 3 rabbits/);
});

test("a kicked member loses every tab and stays out, a lock keeps a new identity from playing, and a host can relent", async () => {
  const { world, host, guest, path } = await hostAndGuest();
  const otherTab = await server.join(world.id, { key: GUEST });
  const { memberId } = me(guest);
  host.appoint({ memberId, to: "kicked" });
  host.changeSettings({ locked: true });
  await until(
    () => [guest, otherTab].every(({ status }) => status.value.type === "ended") && host.settings.value.locked,
  );
  expect(guest.status.value).toMatchObject({ reason: expect.stringMatching(/sent you out/) });
  await expect(server.join(world.id, { key: GUEST })).rejects.toThrow(/sent you out/);
  expect(await refusalOf(server.ask(GUEST, "POST", `${path}/acts`, ADD_RABBITS))).toMatch(/^403 .*sent you out/);
  expect(host.access.value.kicked).toMatchObject([{ memberId }]);

  const disguised = await server.join(world.id, { key: keyFor("disguise") });
  expect(disguised.access.value).toMatchObject({
    role: "spectator",
    denials: { stepIn: expect.stringMatching(/locked/) },
  });
  await appoint(host, disguised, "player");

  host.appoint({ memberId, to: "player" });
  await until(() => host.access.value.kicked.length === 0);
  expect((await server.join(world.id, { key: GUEST })).access.value.role).toBe("player");
});

test("an appointed host manages the world, but cannot touch its owner, other hosts, or delete it", async () => {
  const { world, host, guest, path } = await hostAndGuest();
  const third = await server.join(world.id, { key: keyFor("third") });
  await appoint(host, guest, "host");
  await appoint(guest, third, "spectator");
  expect(await refusalTo(guest, () => guest.appoint({ memberId: me(host).memberId, to: "kicked" }))).toMatch(/owner/);
  expect(await refusalTo(guest, () => guest.appoint({ memberId: me(third).memberId, to: "host" }))).toMatch(
    /Only whoever made/,
  );
  expect(await refusalTo(guest, () => guest.appoint({ memberId: "nobody", to: "player" }))).toMatch(
    /no member "nobody"/,
  );
  expect(await refusalOf(server.ask(GUEST, "DELETE", path))).toMatch(/^403 Only whoever made/);
  await appoint(host, guest, "player");
  const members = (await (await server.ask(world.hostKey, "GET", `${path}/members`)).json()) as object[];
  expect(members).toMatchObject([
    { name: "Hana", standing: "owner" },
    { name: "Gus", role: "player" },
    { role: "spectator" },
  ]);
  expect(JSON.stringify(members)).not.toMatch(/key/i);
});

test("the host key and the operator's key are owners, by socket too, and the operator's manages any world", async () => {
  const { world, guest, path } = await hostAndGuest();
  for (const key of [world.hostKey, server.operatorKey]) {
    expect((await server.join(world.id, { key })).access.value).toMatchObject({ role: "host", isOwner: true });
  }
  expect(await (await server.ask(server.operatorKey, "GET", "api/me/worlds")).json()).toContainEqual(
    expect.objectContaining({ id: world.id, isOwner: true }),
  );
  expect((await server.ask(server.operatorKey, "POST", `${path}/acts`, ADD_RABBITS)).status).toBe(200);
  expect((await server.ask(server.operatorKey, "DELETE", path)).status).toBe(200);
  await until(() => guest.status.value.type === "ended");
  expect(guest.status.value).toMatchObject({ reason: expect.stringMatching(/deleted/) });
  expect(await refusalOf(server.get(path))).toMatch(/^404 There is no world/);
});

test("pings and chat reach the others as text, within limits; spectators hear no chat, and public worlds have none", async () => {
  const { world, host, guest } = await hostAndGuest();
  const watcher = await server.join(world.id, { key: keyFor("watcher") });
  await appoint(host, watcher, "spectator");
  const pings = record(watcher, "ping");
  guest.say("<img src=x onerror=alert(1)>\n'; DROP TABLE worlds; --\u202e");
  guest.ping(3, 4);
  await until(() => host.chat.value.length === 1 && pings.length === 1);
  expect(host.chat.value).toMatchObject([
    { playerName: "Gus", text: "<img src=x onerror=alert(1)> '; DROP TABLE worlds; --" },
  ]);
  expect(pings).toMatchObject([{ x: 3, y: 4, playerName: "Gus", isMine: false }]);
  expect(watcher.chat.value).toEqual([]);
  expect((await server.join(world.id)).chat.value).toEqual(host.chat.value);

  expect(await refusalTo(guest, () => guest.say("x".repeat(281)))).toMatch(/at most 280 characters/);
  expect(await refusalTo(guest, () => guest.say(" \u200b"))).toMatch(/can be seen/);
  expect(await refusalTo(guest, () => guest.ping(64, 1))).toMatch(/off the map/);
  expect(await refusalTo(guest, () => Array.from({ length: 40 }, () => guest.say("Spam")))).toMatch(
    /Too many chat lines/,
  );
  expect(await refusalTo(host, () => Array.from({ length: 40 }, () => host.ping(1, 1)))).toMatch(/Too many pings/);
  await ticksPass(host, 2);

  host.changeSettings({ visibility: "public" });
  await until(() => guest.settings.value.visibility === "public");
  expect(await refusalTo(host, () => host.say("Hello"))).toMatch(/no chat in a public world/);
  expect((await server.join(world.id, { key: GUEST })).chat.value).toEqual([]);
});

test("a crowd of strangers neither keeps out the host nor makes the world forget a friend", async () => {
  const small = await TestServer.forThisTest({ limits: { membersPerWorld: 2, playersPerWorld: 2 } });
  const { id } = await small.create(SMALL_BLANK, HOST);
  (await small.join(id, { key: GUEST })).leave();
  await until(async () => (await small.summary(id)).players === 0);
  for (const name of ["one", "two"]) await small.join(id, { key: keyFor(name) });
  await expect(small.join(id)).rejects.toThrow(/full, with 2 players/);
  expect((await small.join(id, { key: HOST })).access.value.role).toBe("host");
  expect(await (await small.ask(GUEST, "GET", "api/me/worlds")).json()).toMatchObject([{ id, role: "player" }]);
});
