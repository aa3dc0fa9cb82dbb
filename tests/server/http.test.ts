/** The HTTP routes, against the real server. */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ACT_BURST } from "../../shared/protocol/presence.ts";
import { noPlantToCopy } from "../../shared/protocol/flora/tree.ts";
import type { CreatedWorld } from "../../shared/protocol/http.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { applyAct, createWorld, hashWorld } from "../../shared/sim/index.ts";
import { countsWith } from "../support/counts.ts";
import { ADD_RABBITS, refusalOf, SMALL_BLANK, TestServer } from "../support/server-harness.ts";

let server: TestServer;
let world: CreatedWorld;

beforeAll(async () => {
  server = await TestServer.start();
  world = await server.create();
});
afterAll(() => server.stop());

describe("the page", () => {
  test.each(["", "w/unknown", "w/unknown/"])("at /%s has a base that leads to the root", async (path) => {
    const response = await server.get(path);
    const base = /<base href="(.*?)">/.exec(await response.text())?.[1] ?? "missing";
    expect(response.headers.get("Cache-Control")).toBe("no-cache");
    expect(new URL(base, response.url).href).toBe(server.root.href);
  });

  test("has its hashed files compressed and cached for good", async () => {
    const { headers } = await server.get("assets/style-Ab3dEf9h.css", { headers: { "Accept-Encoding": "gzip" } });
    expect(headers.get("Content-Encoding")).toBe("gzip");
    expect(headers.get("Cache-Control")).toContain("immutable");
  });
});

test("/healthz answers", async () => {
  expect((await server.get("healthz")).status).toBe(200);
});

test("a world with nobody in it stands still, and takes acts and reads", async () => {
  const made = await server.create({ ...SMALL_BLANK, name: " Our\u0007 <b>pond</b> " });
  expect(await (await server.act(made)).json()).toEqual({ changed: 3, tick: 0 });
  expect(await server.summary(made.id)).toMatchObject({
    id: made.id,
    name: "Our <b>pond</b>",
    preset: "blank",
    seed: 1,
    width: 64,
    height: 64,
    day: 0,
    tick: 0,
    paused: false,
    players: 0,
    counts: countsWith({ rabbit: 3 }),
  });

  const expected = createWorld({ preset: findPreset("blank"), seed: 1, rules: SMALL_BLANK.rules });
  applyAct(expected, ADD_RABBITS);
  expect(hashWorld(await server.download(made.id))).toBe(hashWorld(expected));
});

test("only public worlds are listed, and curl's default content type is accepted", async () => {
  const request = { ...SMALL_BLANK, name: "Open", visibility: "public" };
  const response = await server.post("api/worlds", request, { "Content-Type": "application/x-www-form-urlencoded" });
  const { id } = (await response.json()) as CreatedWorld;
  expect(await (await server.get("api/worlds")).json()).toEqual([
    {
      id,
      name: "Open",
      preset: "blank",
      day: expect.any(Number),
      players: 0,
      spectators: 0,
      paused: false,
      counts: countsWith({}),
    },
  ]);
});

test.each([
  ["broken JSON", '{"preset":', /^400 .*valid JSON/],
  ["no body", "", /^400 .*"preset" must be one of valley/],
  ["a list", [], /^400 .*must be an object/],
  ["deep nesting", `{"preset":${"[".repeat(8000)}${"]".repeat(8000)}}`, /^400 /],
  ["an unknown preset", { preset: "moon" }, /^400 There is no preset "moon"/],
  ["a misspelt field", { preset: "blank", sede: 1 }, /^400 .*no field "sede"/],
  ["a negative seed", { preset: "blank", seed: -1 }, /^400 The seed must be/],
  ["an unknown rule", { preset: "blank", rules: { "start.rabit": 1 } }, /^400 .*nearest is start.rabbit/],
  ["too large a world", { preset: "blank", rules: { "world.side": 4096 } }, /^400 .*1,?024/],
  ["too large a body", { preset: "blank", name: "x".repeat(100_000) }, /^413 .*at most 16384 bytes/],
])("creating a world with %s is refused", async (_what, body, refusal) => {
  expect(await refusalOf(server.post("api/worlds", body))).toMatch(refusal);
});

test.each([
  ["GET", "api/nothing", /^404 There is no route/],
  ["GET", "api/worlds/unknown", /^404 There is no world "unknown"/],
  ["GET", "api/worlds/%E0%A4%A", /^400 /],
  ["GET", "assets/..%2F..%2Ffaulty-worker.mjs", /^404 /],
  ["DELETE", "api/worlds", /^405 .*GET or POST/],
  ["POST", "matchmake/create/world", /^404 /],
  ["POST", "matchmake/joinById/unknown", /^404 There is no world/],
])("%s /%s is refused", async (method, path, refusal) => {
  expect(await refusalOf(server.get(path, { method }))).toMatch(refusal);
});

describe("an act", () => {
  test("needs this world's key", async () => {
    expect(await refusalOf(server.post(`api/worlds/${world.id}/acts`, ADD_RABBITS))).toMatch(/^401 .*Bearer/);
    expect(await refusalOf(server.act({ ...world, hostKey: "wrong" }))).toMatch(/^403 /);
  });

  test.each([
    [{ ...ADD_RABBITS, target: "dragon" }, /^400 .*"target" must be one of/],
    [{ ...ADD_RABBITS, radius: 1e9 }, /^400 .*"radius"/],
    [{ ...ADD_RABBITS, x: 5000 }, /^400 ./],
  ])("such as %j is refused and changes nothing", async (act, refusal) => {
    expect(await refusalOf(server.act(world, act))).toMatch(refusal);
    expect((await server.summary(world.id)).counts.rabbit).toBe(0);
  });

  test("in a flood is applied or refused, and never lost", async () => {
    const flooded = await server.create();
    const answers: Response[] = [];
    while (answers.every(({ ok }) => ok)) {
      answers.push(...(await Promise.all(Array.from({ length: 2 * ACT_BURST }, () => server.act(flooded)))));
    }
    const refused = answers.filter(({ ok }) => !ok);
    expect(answers.length - refused.length).toBeGreaterThanOrEqual(ACT_BURST);
    expect(refused[0].headers.get("Retry-After")).not.toBeNull();
    expect(await refusalOf(refused[0])).toMatch(/^429 Too many acts/);
    expect((await server.summary(flooded.id)).counts.rabbit).toBe(3 * (answers.length - refused.length));
  });
});

test("the tree of life needs no key, is empty for fixed plants, and offers a plant to copy", async () => {
  const treeOf = async ({ id }: CreatedWorld) => (await server.get(`api/worlds/${id}/tree-of-life`)).json();
  expect(await treeOf(world)).toEqual({ day: 0, lineages: [], forgotten: 0 });

  const rules = { ...SMALL_BLANK.rules, flora: "evolving", "flora.start": "founder", "start.plants": 60 };
  const made = await server.create({ ...SMALL_BLANK, rules });
  const [founder] = (await treeOf(made)).lineages;
  expect(founder).toMatchObject({ id: 1, parent: null, plants: 60 });
  const sow = (copyOf: number) => server.act(made, { ...ADD_RABBITS, target: "plant", copyOf });
  await sow(founder.example.id);
  expect((await treeOf(made)).lineages).toMatchObject([{ id: 1, plants: 63 }]);
  expect(await (await sow(9999)).json()).toEqual({ error: noPlantToCopy(9999) });
});
