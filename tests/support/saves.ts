/** Taking saves and exports apart, putting them together again with a true checksum, and using what loads. */
import { createHash } from "node:crypto";
import { deflateRawSync, type ZlibOptions } from "node:zlib";
import { expect } from "vitest";
import { POWER_KEYS, TARGET_KEYS } from "../../shared/content/powers.ts";
import { chunkCount } from "../../shared/protocol/chunks.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import type { Random } from "../../shared/sim/core/random.ts";
import * as sim from "../../shared/sim/index.ts";
import type { World } from "../../shared/sim/index.ts";
import { savedColumns } from "../../shared/sim/save/saved-columns.ts";

/** `SAVE_FUZZ=100 SAVE_FUZZ_SEED=7 npm test -- save/fuzz` runs a hundred times the cases, and other ones. */
export const FUZZ_SCALE = Number(process.env.SAVE_FUZZ ?? 1);
export const FUZZ_SEED = Number(process.env.SAVE_FUZZ_SEED ?? 1);

export function pick<Item>(random: Random, items: readonly Item[]) {
  return items[random.below(items.length)];
}

export function reseal(payload: Uint8Array, options: ZlibOptions = { level: 1 }) {
  return sim.wrapPacked(
    deflateRawSync(payload, options),
    payload.length,
    createHash("sha256").update(payload).digest(),
  );
}

/** A save with a changed header. */
export function withHeader(world: World, change: (header: any) => unknown) {
  const payload = Buffer.from(sim.writePayload(world));
  const columnsAt = 4 + payload.readUInt32LE(0);
  const header = JSON.parse(payload.subarray(4, columnsAt).toString());
  change(header);
  const text = Buffer.from(JSON.stringify(header));
  return reseal(Buffer.concat([Buffer.from(Uint32Array.of(text.length).buffer), text, payload.subarray(columnsAt)]));
}

export function exportText(world: World) {
  return [...sim.exportWorld(world)].join("");
}

/** An export, edited by a script. */
export function withEdit(text: string, change: (json: any) => unknown) {
  const json = JSON.parse(text);
  change(json);
  return Buffer.from(JSON.stringify(json));
}

export function unlessRefused<Result>(attempt: () => Result) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function actAtRandom(world: World, random: Random) {
  const { width } = world.size;
  const coordinate = () => (random.chance(0.1) ? pick(random, [0, width - 1e-9]) : random.between(0, width));
  const target = pick(random, TARGET_KEYS);
  const radius = random.chance(0.03) ? 64 : pick(random, [0.5, 1, 2.5, 4, 7, 12]);
  const count = target === "water" || random.chance(0.5) ? undefined : 1 + random.below(30);
  const act = { power: pick(random, POWER_KEYS), target, x: coordinate(), y: coordinate(), radius, count };
  unlessRefused(() => sim.applyAct(world, act));
}

/** Does all that a server does with a world, past a midnight, and fails on a NaN or a checkpoint that will not load. */
export function expectUsable(world: World, random: Random) {
  const chronicler = sim.createChronicler(world);
  const notes: unknown[] = [];
  const play = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) {
      sim.step(world);
      notes.push(...sim.observeTick(chronicler, world, sim.takeEvents(world)));
    }
  };
  const look = () => {
    const chunks = Array.from({ length: chunkCount(world.size) }, (_, chunk) => chunk);
    const ids = (type: "animal" | "plant", { id, count }: World["animals" | "plants"]) =>
      Array.from(id.subarray(0, count), (each) => ({ type, id: each }));
    const ground = { type: "ground", x: random.below(world.size.width), y: random.below(world.size.height) } as const;
    const seen = sim.inspectAll(world, [...ids("animal", world.animals), ...ids("plant", world.plants), ground]);
    const text = JSON.stringify([seen, notes, sim.takeCensus(world)], (_, value) =>
      typeof value === "number" && !Number.isFinite(value) ? "NaN" : value,
    );
    expect(/NaN|undefined|Infinity/.exec(text)).toBeNull();
    sim.packAnimals(world, chunks);
    sim.packPlants(world, chunks);
    sim.packAnimalDots(world);
    sim.packPlantDots(world);
    sim.packGround(world, pick(random, chunks));
    sim.packOverviewGround(world, 0);
  };
  look();
  // It costs more than all the rest together.
  if (random.chance(0.1)) sim.paintThumbnail(world);
  play(10);
  actAtRandom(world, random);
  play(110);
  look();
  expect(savedColumns(world).find(({ values }) => !values.every(Number.isFinite))?.name).toBeUndefined();
  sim.loadWorld(reseal(sim.writePayload(world)));
}
