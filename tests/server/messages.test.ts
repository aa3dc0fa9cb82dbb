/** Bad messages on a socket are refused with a reason, and the world goes on. */
import { Protocol } from "@colyseus/core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { ACT_BURST, MAX_VIEWED_CHUNKS } from "../../shared/protocol/presence.ts";
import { ADD_RABBITS, record, TestServer, ticksPass, until, type RawClient } from "../support/server-harness.ts";

let server: TestServer;
let id: string;

beforeAll(async () => {
  server = await TestServer.start();
  ({ id } = await server.create());
});
afterAll(() => server.stop());

async function expectRefusal({ heard }: RawClient, send: () => void, reason: RegExp): Promise<void> {
  const before = heard("refusal").length;
  send();
  expect(await until(() => heard("refusal")[before])).toMatch(reason);
}

async function expectStillPlaying({ room, heard }: RawClient): Promise<void> {
  const { tick } = room.state;
  room.send("act", ADD_RABBITS);
  await until(() => heard("act").length === 1 && room.state.tick > tick);
}

test("malformed, out-of-range and unknown messages", async () => {
  const client = await server.joinRaw(id);
  const cases: [string, unknown, RegExp][] = [
    ["act", undefined, /An act must be an object/],
    ["act", { ...ADD_RABBITS, x: NaN }, /"x" must be a number/],
    ["act", { ...ADD_RABBITS, x: 1n << 60n }, /"x" must be a number/],
    ["act", { ...ADD_RABBITS, y: -40 }, /./],
    ["act", { ...ADD_RABBITS, count: 1e6 }, /"count" must be a whole number/],
    ["act", { ...ADD_RABBITS, tick: 0 }, /no field "tick"/],
    ["time", { type: "speed", speed: 1000 }, /"speed" must be one of 1, 4, 16, fastest/],
    ["time", "pause", /A time command/],
    ["view", [4], /chunks run from 0 to 3/],
    ["view", [-1], /a chunk number/],
    ["view", Array.from({ length: MAX_VIEWED_CHUNKS + 1 }, () => 0), /at most 48/],
    ["cursor", { x: Infinity, y: 0, brush: null }, /"x" must be a number/],
    ["select", { type: "ground", x: 64, y: 0 }, /off the map/],
    ["select", { type: "animal", id: 0.5 }, /"id" must be/],
    ["rename", { name: "Ada" }, /A name must be text/],
    ["rename", JSON.parse("[".repeat(600) + "]".repeat(600)), /at most 500 values/],
    ["dance", {}, /no message type "dance"/],
    ["__proto__", {}, /no message type "__proto__"/],
    ["*", "act", /could not be read/],
  ];
  for (const [type, payload, reason] of cases)
    await expectRefusal(client, () => client.room.send(type, payload), reason);
  await expectStillPlaying(client);
});

test("frames that are not messages at all", async () => {
  const client = await server.joinRaw(id);
  const actHeader = [Protocol.ROOM_DATA, 0xa3, ...Buffer.from("act")];
  const frames = [
    [],
    [0xff],
    [Protocol.ROOM_DATA],
    [...actHeader, 0xde, 0xff],
    [...actHeader, 0xdd, 0xff, 0xff, 0xff, 0xff],
  ];
  for (const frame of frames) {
    await expectRefusal(client, () => client.room.connection.send(Uint8Array.from(frame)), /could not be read/);
  }
  await expectStillPlaying(client);
});

test("a flood of acts is cut to the limit, for its sender alone", async () => {
  const [flooder, other] = await Promise.all([server.join(id), server.join(id)]);
  const [refusals, acts] = [record(flooder, "refusal"), record(other, "act")];
  for (let sent = 0; sent < 200; sent++) flooder.act(ADD_RABBITS);
  await until(() => refusals.length + acts.length === 200);
  expect(acts.length).toBeGreaterThanOrEqual(ACT_BURST);
  expect(acts.length).toBeLessThan(100);
  expect(refusals[0]).toMatch(/Too many acts/);

  other.act(ADD_RABBITS);
  await until(() => acts.some(({ isMine }) => isMine));
});

test("a flood of any message disconnects its sender, with the reason", async () => {
  const [flooder, other] = await Promise.all([server.joinRaw(id), server.join(id)]);
  for (let sent = 0; sent < 5000; sent++) flooder.room.send("cursor", null);
  await until(() => !flooder.room.connection.isOpen);
  expect(flooder.heard("refusal")).toEqual([expect.stringMatching(/Too many messages/)]);
  await ticksPass(other, 2);
});

test("an oversized message closes the socket with the code for that", async () => {
  const { room } = await server.joinRaw(id);
  const closed = new Promise((resolve) => room.onLeave(resolve));
  (room.connection.transport as unknown as { ws: WebSocket }).ws.send(new Uint8Array(100_000));
  expect(await closed).toBe(1009);
  await expectStillPlaying(await server.joinRaw(id));
});

test.each(["", "process/constructor?sessionId=1", "process/nowhere?sessionId=1"])(
  "a socket to /%s is turned away",
  async (path) => {
    const socket = new WebSocket(new URL(path, server.root));
    expect(await new Promise((resolve) => socket.on("error", ({ message }) => resolve(message)))).toContain("404");
  },
);
