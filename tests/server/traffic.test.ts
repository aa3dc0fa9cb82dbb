/** What a viewer is sent, in bytes. Frames go through the real packers and encoder, on a clock that the test sets. */
import { Encoder, StateView } from "@colyseus/schema";
import { range, sum } from "d3-array";
import { expect, test } from "vitest";
import { LifeReader } from "../../client/net/life-reader.ts";
import { FramePacker } from "../../server/host/frame-packer.ts";
import { BEAT_MS } from "../../server/host/pace.ts";
import { MOST_SHOWN_OF_A_KIND } from "../../server/rooms/crowd.ts";
import { LifeFeed } from "../../server/rooms/life-feed.ts";
import { LifeStock } from "../../server/rooms/life-stock.ts";
import { encodeMessage } from "../../server/rooms/viewer.ts";
import { writeFrame } from "../../server/rooms/write-frame.ts";
import type { Rules } from "../../shared/content/rules.ts";
import { chunkCount, chunkOrigin } from "../../shared/protocol/chunks.ts";
import { readAnimals } from "../../shared/protocol/layouts/animals.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { WorldState } from "../../shared/protocol/state.ts";
import * as sim from "../../shared/sim/index.ts";

/** One viewer of a whole world, who has been sent its first frame. */
function watch(preset: string, rules: Partial<Rules>) {
  const world = sim.createWorld({ preset: findPreset(preset), seed: 1, rules });
  const sight = { chunks: range(chunkCount(world.size)), selectedId: null as number | null };
  const [packer, state, view] = [new FramePacker(world), new WorldState(), new StateView()];
  const [encoder, stock, feed, reader] = [new Encoder(state), new LifeStock(), new LifeFeed(), new LifeReader()];
  encoder.sharedBuffer = Buffer.alloc(1024 * 1024);
  let nowMs = 0;

  function beat(ticks: number): number {
    nowMs += BEAT_MS;
    for (let tick = 0; tick < ticks; tick++) sim.step(world);
    const frame = packer.pack({ chunks: sight.chunks, selections: [] }, ticks, [], nowMs);
    writeFrame(state, frame);
    stock.take(frame, new Set(sight.chunks));
    const news = feed.takeTurn(stock, { ...sight, isPaused: ticks === 0 }, nowMs);
    if (news) reader.read(news);
    for (const chunk of state.chunks.values()) if (!view.has(chunk)) view.add(chunk);
    const cursor = { offset: 0 };
    encoder.encode(cursor);
    const { length } = encoder.encodeView(view, cursor.offset, cursor);
    encoder.discardChanges();
    return length + (news ? encodeMessage("life", news).length : 0);
  }

  beat(1);
  const animalsIn = (records: Map<number, Uint8Array>) =>
    [...records].flatMap(([chunk, bytes]) => readAnimals(bytes, chunkOrigin(world.size, chunk)));
  return {
    sight,
    reader,
    /** In KB/s. */
    play: (beats: number, ticks: number) => sum(range(beats), () => beat(ticks)) / (beats * BEAT_MS),
    shown: () => animalsIn(reader.animals),
    truth: () => animalsIn(sim.packAnimals(world, sight.chunks)),
  };
}

test("a screenful of valley costs under 30 KB/s, with every step of every animal", () => {
  const viewer = watch("valley", { "world.side": 160, "start.rabbit": 450, "start.plants": 2500 });
  expect(viewer.play(50, 1)).toBeLessThan(30);
  expect(viewer.reader.pace.waitMs).toBe(BEAT_MS);
  const truth = new Map(viewer.truth().map((animal) => [animal.id, animal]));
  const errors = viewer.shown().map(({ id, x, y }) => Math.hypot(x - truth.get(id)!.x, y - truth.get(id)!.y));
  expect(errors).toHaveLength(truth.size);
  expect(Math.max(...errors)).toBeLessThan(1 / 32);
});

test("the highlands in a boom cost under 30 KB/s, with nobody left out, and are exact once paused", () => {
  const viewer = watch("highlands", { "start.rabbit": 6000 });
  expect(viewer.play(28, 1)).toBeLessThan(30);
  expect(viewer.reader.pace).toMatchObject({ cast: 0 });
  expect(viewer.reader.pace.waitMs).toBeLessThanOrEqual(700);
  viewer.play(7, 0);
  const places = (animals: { id: number; x: number; y: number }[]) =>
    animals.map(({ id, x, y }) => `${id} ${x} ${y}`).sort();
  expect(places(viewer.shown())).toEqual(places(viewer.truth()));
});

test("a vast, fast crowd costs under 100 KB/s: it is thinned, but not of its hunters or of one that is selected", () => {
  const viewer = watch("highlands", { "world.side": 192, "world.relief": 0, "start.rabbit": 15_000 });
  const shownIds = new Set(viewer.shown().map(({ id }) => id));
  viewer.sight.selectedId = viewer.truth().find(({ id }) => !shownIds.has(id))!.id;
  expect(viewer.play(20, 3)).toBeLessThan(100);
  viewer.play(20, 0);

  const [shown, truth] = [viewer.shown(), viewer.truth()];
  const hunters = (animals: typeof shown) => animals.filter(({ kind }) => kind > 0).length;
  expect(hunters(shown)).toBe(hunters(truth));
  expect((shown.length - hunters(shown)) / MOST_SHOWN_OF_A_KIND).toBeCloseTo(0.85, 0.4);
  expect(shown.map(({ id }) => id)).toContain(viewer.sight.selectedId);
  expect(viewer.reader.pace.cast).toBeGreaterThan(0);
});
