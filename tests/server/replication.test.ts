/** What clients hold equals what the server holds, however they come, go and look around. */
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import type { WorldLink } from "../../client/net/world-link.ts";
import { SERVER_LIMITS } from "../../server/limits.ts";
import { SERVED_WORLD_LIMITS } from "../../shared/content/limits.ts";
import { chunkAt, chunkCount, chunkOrigin, overviewSize } from "../../shared/protocol/chunks.ts";
import { readBurns } from "../../shared/protocol/fire/burns.ts";
import { readAnimals } from "../../shared/protocol/layouts/animals.ts";
import { readDots } from "../../shared/protocol/layouts/dots.ts";
import { readFloraPage } from "../../shared/protocol/layouts/flora.ts";
import { readGround } from "../../shared/protocol/layouts/ground.ts";
import { readPlants } from "../../shared/protocol/layouts/plants.ts";
import { chartVegetation, readVegetation } from "../../shared/protocol/layouts/vegetation.ts";
import { MAX_VIEWED_CHUNKS } from "../../shared/protocol/presence.ts";
import * as sim from "../../shared/sim/index.ts";
import {
  ADD_RABBITS,
  ALL_FOUR_CHUNKS,
  animalsSeenBy,
  byId,
  eventually,
  pause,
  record,
  SMALL_BLANK,
  TestServer,
  ticksPass,
  until,
} from "../support/server-harness.ts";

let server: TestServer;

beforeAll(async () => {
  server = await TestServer.start();
});
afterEach(() => server.deleteWorlds());
afterAll(() => server.stop());

/** The encoder and the decoder report trouble on the console and carry on. */
function expectSilentConsole(): void {
  const spies = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
  onTestFinished(() => {
    const complaints = spies.flatMap((spy) => spy.mock.calls);
    vi.restoreAllMocks();
    expect(complaints).toEqual([]);
  });
}

beforeEach(expectSilentConsole);

/** As text, which compares far faster than deep equality does. */
async function expectToShow(link: WorldLink, world: sim.World, chunks: number[]): Promise<void> {
  const [animals, plants] = [sim.packAnimals(world, chunks), sim.packPlants(world, chunks)];
  const isEvolving = world.rules.flora === "evolving";
  const rosters = sim.takeRosters(world, isEvolving ? chunks : []);
  const plantsIn = (chunk: number) =>
    isEvolving
      ? readFloraPage(sim.packFlora(world, rosters.get(chunk)!, null)!, chunkOrigin(world.size, chunk))
      : byId(readPlants(plants.get(chunk)!, chunkOrigin(world.size, chunk)));
  const expected = JSON.stringify({
    tick: world.tick,
    counts: sim.countLife(world),
    burns: [...readBurns(sim.packBurns(world))],
    dots: readDots(sim.packAnimalDots(world), world.size),
    vegetation: isEvolving ? readVegetation(chartVegetation(sim.surveyVegetation(world)), world.size) : null,
    chunks: chunks.map((chunk) => ({
      ground: readGround(sim.packGround(world, chunk)),
      grass: new Uint8Array(),
      animals: byId(readAnimals(animals.get(chunk)!, chunkOrigin(world.size, chunk))),
      plants: plantsIn(chunk),
    })),
  });
  await eventually(() => {
    const shown = {
      tick: link.clock.value.tick,
      counts: link.counts.value,
      burns: [...link.burns.value],
      dots: link.overview.animals,
      vegetation: link.overview.vegetation,
      chunks: chunks.map((chunk) => link.chunks.get(chunk)),
    };
    expect(link.chunks.size).toBe(chunks.length);
    expect(JSON.stringify(shown) === expected).toBe(true);
  });
}

test("5,000 animals added in one tick of the largest world all arrive", async () => {
  const side = SERVED_WORLD_LIMITS.maxSideTiles;
  const { id } = await server.create({ preset: "blank", seed: 1, rules: { "world.side": side, "start.plants": 5000 } });
  const link = await server.join(id);
  expect(link.overview.ground.size).toBe(chunkCount(overviewSize(link.info)));
  await pause(link);
  const first = chunkAt(link.info, 496, 496) - 3 - 3 * 32;
  const chunks = Array.from({ length: MAX_VIEWED_CHUNKS }, (_, at) => first + (at % 8) + Math.floor(at / 8) * 32);
  link.viewChunks(chunks);

  link.act({ ...ADD_RABBITS, x: 496, y: 496, radius: 15, count: 5000 });
  await until(() => animalsSeenBy(link).length === 5000);
  const world = await server.download(id);
  await expectToShow(link, world, chunks);

  const latecomer = await server.join(id);
  latecomer.viewChunks(chunks);
  await expectToShow(latecomer, world, chunks);
});

test("after all have left and the world has changed, a newcomer's state is current from the start", async () => {
  const world = await server.create();
  const first = await server.join(world.id);
  first.viewChunks(ALL_FOUR_CHUNKS);
  await until(() => first.chunks.size === 4);
  await pause(first);
  first.leave();
  await until(async () => (await server.summary(world.id)).players === 0);

  await server.act(world);
  await server.act(world, { power: "add", target: "water", x: 48, y: 48, radius: 5 });
  await server.act(world, { power: "add", target: "fire", x: 9, y: 50, radius: 2 });
  const newcomer = await server.join(world.id);
  const truth = await server.download(world.id);
  expect(newcomer.counts.value.rabbit).toBe(3);
  expect(newcomer.burns.value.size).toBe(1);
  expect(newcomer.players.value).toHaveLength(1);
  expect(newcomer.overview.ground.get(3)).toEqual(readGround(sim.packOverviewGround(truth, 3)));
  newcomer.viewChunks(ALL_FOUR_CHUNKS);
  await expectToShow(newcomer, truth, ALL_FOUR_CHUNKS);
});

test("30 staggered joiners pan through births and deaths, and end up equal to the server", async () => {
  const { id } = await server.create({ preset: "meadow-small", seed: 1 });
  const host = await server.join(id);
  const refusals = record(host, "refusal");
  const count = chunkCount(host.info);
  const windowAt = (start: number): number[] => [0, 1, 5].map((offset) => (start + offset) % count);
  host.controlTime({ type: "speed", speed: 16 });

  const stopPanning: (() => void)[] = [];
  const joining: Promise<WorldLink>[] = [];
  for (let joiner = 0; joiner < 30; joiner++) {
    joining.push(
      server.join(id).then((link) => {
        let position = joiner;
        stopPanning.push(link.on("patch", () => link.viewChunks(windowAt(position++))));
        return link;
      }),
    );
    if (joiner % 2 === 1) await ticksPass(host, 1);
  }
  const links = await Promise.all(joining);
  await until(() => host.history.value.length > 5);
  await pause(host);
  for (const stop of stopPanning) stop();

  const world = await server.download(id);
  const populations = world.history.map(({ species }) => species.rabbit.count);
  expect(populations.some((now, day) => now > populations[day - 1])).toBe(true);
  expect(populations.some((now, day) => now < populations[day - 1])).toBe(true);
  links.forEach((link, joiner) => link.viewChunks(windowAt(joiner)));
  for (const [joiner, link] of links.entries()) {
    await expectToShow(link, world, windowAt(joiner));
    expect(link.history.value).toEqual(world.history);
    expect(link.players.value).toHaveLength(31);
  }
  expect(refusals).toEqual([]);
});

test("one who falls behind, zooms out and is cut off while the world runs ends up equal to the server", async () => {
  const { id } = await server.create({ preset: "meadow-small", seed: 1 });
  const link = await server.join(id);
  const backlog = vi.spyOn(WebSocket.prototype, "bufferedAmount", "get");
  const look = async (chunks: number[]): Promise<void> => {
    link.viewChunks(chunks);
    await ticksPass(link, 20);
  };
  link.controlTime({ type: "speed", speed: 16 });
  await look([0, 1, 2]);
  backlog.mockReturnValue(SERVER_LIMITS.skipReaderBytes + 1);
  await look([1, 2, 3]);
  backlog.mockReturnValue(0);
  await look([]);
  await look([0, 1, 3]);
  backlog.mockReturnValueOnce(SERVER_LIMITS.dropReaderBytes + 1);
  await until(() => link.status.value.type === "reconnecting");
  await look([1, 2, 3]);
  await pause(link);
  const world = await server.download(id);
  await expectToShow(link, world, [1, 2, 3]);
  expect(link.history.value).toEqual(world.history);
});

test("evolving plants reach one who stays, one who pans and one who comes late, and copies are sown by socket", async () => {
  const rules = { ...SMALL_BLANK.rules, flora: "evolving", "start.plants": 200, "start.rabbit": 10 };
  const { id } = await server.create({ ...SMALL_BLANK, rules });
  const [stayer, panner] = await Promise.all([server.join(id), server.join(id)]);
  stayer.viewChunks([0, 1]);
  let turn = 0;
  const stopPanning = panner.on("patch", () => panner.viewChunks([turn++ % 4]));
  const model = await until(() => stayer.chunks.get(0)?.plants[0]);
  const acts = record(panner, "act");
  stayer.act({ power: "add", target: "plant", x: 48, y: 16, radius: 4, count: 5, copyOf: model.id });
  await until(() => acts.length > 0);
  expect(acts).toMatchObject([{ copyOf: model.id, changed: 5 }]);
  const copies = await until(() =>
    stayer.chunks
      .get(1)
      ?.plants.filter((plant) => plant.id > 200)
      .at(4),
  );
  expect(copies.figure!.look).toBe(model.figure!.look);

  for (let pauses = 0; pauses < 2; pauses++) {
    stayer.controlTime({ type: "speed", speed: "fastest" });
    await ticksPass(stayer, 600);
    await pause(stayer);
  }
  stopPanning();
  const [world, latecomer] = await Promise.all([server.download(id), server.join(id)]);
  expect(world.plants.nextId).toBeGreaterThan(206);
  await expectToShow(stayer, world, [0, 1]);
  for (const link of [panner, latecomer]) link.viewChunks(ALL_FOUR_CHUNKS);
  for (const link of [panner, latecomer]) await expectToShow(link, world, ALL_FOUR_CHUNKS);
  expect([stayer.overview.plants, stayer.overview.vegetation!.cells.some(Boolean)]).toEqual([[], true]);
});

test("a client is sent the chunks that it views, and no others", async () => {
  const { id } = await server.create();
  const [left, right] = await Promise.all([server.joinRaw(id), server.joinRaw(id)]);
  left.room.send("view", [0, 2]);
  right.room.send("view", [1]);
  await eventually(() => expect([...left.room.state.chunks.keys()]).toEqual(["0", "2"]));
  await eventually(() => expect([...right.room.state.chunks.keys()]).toEqual(["1"]));
  left.room.send("view", []);
  await until(() => left.room.state.chunks.size === 0);
});
