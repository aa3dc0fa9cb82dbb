/**
 * `npx tsx tests/bench/plant-bytes.ts PRESET SEED DAYS [RULES_AS_JSON]`: what evolving plants cost on the socket, for a
 * viewer of the 14 most crowded chunks, and in a checkpoint. One JSON line for each speed, each played for so many days.
 */
import { sealSave } from "../../server/host/encoding.ts";
import { FloraPacker } from "../../server/host/flora-packer.ts";
import { BEAT_MS } from "../../server/host/pace.ts";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import { chunkCount } from "../../shared/protocol/chunks.ts";
import { findPreset, parseRules } from "../../shared/protocol/rules.ts";
import { createWorld, step, takeRosters, writePayload } from "../../shared/sim/index.ts";

const VIEWED_CHUNKS = 14;
const SPEEDS = [1, 4, 16];

const [preset = "valley", seed = "1", days = "10", rules = "{}"] = process.argv.slice(2);
const world = createWorld({ preset: findPreset(preset), seed: Number(seed), rules: parseRules(JSON.parse(rules)) });
const processorMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

for (const speed of SPEEDS) {
  const crowded = [...takeRosters(world, Array(chunkCount(world.size)).keys())]
    .toSorted(([, one], [, other]) => other.ids.length - one.ids.length)
    .slice(0, VIEWED_CHUNKS);
  const chunks = crowded.map(([chunk]) => chunk);
  const packer = new FloraPacker(world);
  const bytesOf = ({ flora, vegetation }: ReturnType<FloraPacker["pack"]>): number[] => [
    [...flora.values()].reduce((sum, { bytes }) => sum + bytes.length, 0),
    vegetation?.bytes.length ?? 0,
  ];
  const [firstChunkBytes, firstVegetationBytes] = bytesOf(packer.pack(chunks, 0, 0));
  const beats = Math.ceil((Number(days) * TICKS_PER_DAY) / speed);
  const sums = { chunkBytes: 0, vegetationBytes: 0, packingMs: 0, chunkPages: 0 };
  for (let beat = 1; beat <= beats; beat++) {
    for (let tick = 0; tick < speed; tick++) step(world);
    const beforeMs = performance.now();
    const frame = packer.pack(chunks, speed, beat * BEAT_MS);
    sums.packingMs += performance.now() - beforeMs;
    const [chunkBytes, vegetationBytes] = bytesOf(frame);
    sums.chunkBytes += chunkBytes;
    sums.vegetationBytes += vegetationBytes;
    sums.chunkPages += frame.flora.size;
  }
  const rates = Object.entries(sums).map(([name, sum]) => [name, +((1000 * sum) / (beats * BEAT_MS)).toFixed(1)]);
  const viewed = crowded.reduce((sum, [, { ids }]) => sum + ids.length, 0);
  const perSecond = Object.fromEntries(rates);
  console.log(
    JSON.stringify({ speed, plants: world.plants.count, viewed, firstChunkBytes, firstVegetationBytes, perSecond }),
  );
}

const startMs = processorMs();
const payload = writePayload(world);
const writtenMs = processorMs();
const save = await sealSave(payload);
const [writingMs, sealingMs] = [writtenMs - startMs, processorMs() - writtenMs].map(Math.round);
console.log(JSON.stringify({ payloadBytes: payload.length, saveBytes: save.length, writingMs, sealingMs }));
