/** Packing animals and plants for viewers: in full by chunk, and as dots for the overview. */
import { PlantStage, State } from "../../content/states.ts";
import { chunkAt } from "../../protocol/chunks.ts";
import { ANIMAL_BYTES, AnimalFlag, writeAnimal } from "../../protocol/layouts/animals.ts";
import { MAX_DOTS, writeDots, type Dot } from "../../protocol/layouts/dots.ts";
import { HOME_BYTES, MAX_HOMES_SHOWN, writeHome } from "../../protocol/layouts/homes.ts";
import { PLANT_BYTES, writePlant } from "../../protocol/layouts/plants.ts";
import { altitudeOf } from "../animals/height.ts";
import { Gait, Pregnancy, type Animals } from "../animals/table.ts";
import { scramble } from "../core/maths.ts";
import type { Plants } from "../plants/table.ts";
import type { World } from "../world.ts";
import { livingAnimals } from "./census.ts";

function packByChunk(
  { size }: World,
  { x, y, count }: Animals | Plants,
  chunks: Iterable<number>,
  bytesEach: number,
  write: (bytes: Uint8Array, at: number, row: number) => void,
): Map<number, Uint8Array> {
  const rowsOfChunk = new Map<number, number[]>(Array.from(chunks, (chunk) => [chunk, []]));
  for (let row = 0; row < count && rowsOfChunk.size > 0; row++)
    rowsOfChunk.get(chunkAt(size, x[row], y[row]))?.push(row);
  const packed = new Map<number, Uint8Array>();
  for (const [chunk, rows] of rowsOfChunk) {
    const bytes = new Uint8Array(rows.length * bytesEach);
    rows.forEach((row, index) => write(bytes, index * bytesEach, row));
    packed.set(chunk, bytes);
  }
  return packed;
}

export function packAnimals(world: World, chunks: Iterable<number>): Map<number, Uint8Array> {
  const { animals } = world;
  return packByChunk(world, animals, chunks, ANIMAL_BYTES, (bytes, at, animal) =>
    writeAnimal(bytes, at, {
      id: animals.id[animal],
      x: animals.x[animal],
      y: animals.y[animal],
      kind: animals.kind[animal],
      state: animals.state[animal],
      headingX: animals.headingX[animal],
      headingY: animals.headingY[animal],
      flags: flagsOf(animals, animal),
      size: animals.size[animal],
      hearing: 1 - animals.visionShare[animal],
      speed: animals["own.speed.value"][animal],
      altitude: altitudeOf(world, animal),
      coat: world.kinds[animals.kind[animal]].isWild ? animals["own.coat.value"][animal] : null,
    }),
  );
}

function flagsOf(animals: Animals, animal: number): number {
  return (
    (animals.female[animal] === 1 ? AnimalFlag.female : 0) |
    (animals.childDaysLeft[animal] > 0 ? AnimalFlag.young : 0) |
    (animals.pregnancy[animal] !== Pregnancy.none ? AnimalFlag.pregnant : 0) |
    (animals.gait[animal] !== Gait.stand ? AnimalFlag.moving : 0) |
    (animals.gait[animal] === Gait.run ? AnimalFlag.running : 0) |
    (animals.biteCueTicksLeft[animal] > 0 ? AnimalFlag.justBit : 0) |
    (animals.mateCueTicksLeft[animal] > 0 ? AnimalFlag.justMated : 0) |
    (animals.alarmCueTicksLeft[animal] > 0 ? AnimalFlag.justRaisedAlarm : 0)
  );
}

export function packHomes({ homes: { x, y, kind, count } }: World): Uint8Array {
  const shown = Math.min(count, MAX_HOMES_SHOWN);
  const bytes = new Uint8Array(shown * HOME_BYTES);
  for (let home = 0; home < shown; home++)
    writeHome(bytes, home * HOME_BYTES, { x: x[home], y: y[home], kind: kind[home] });
  return bytes;
}

export function packPlants(world: World, chunks: Iterable<number>): Map<number, Uint8Array> {
  const { id, x, y, stage, food } = world.plants;
  const maxFood = world.rules["plants.maxFood"];
  return packByChunk(world, world.plants, chunks, PLANT_BYTES, (bytes, at, plant) =>
    writePlant(bytes, at, {
      id: id[plant],
      x: x[plant],
      y: y[plant],
      stage: stage[plant],
      fullness: food[plant] / maxFood,
    }),
  );
}

const NOT_SHOWN = -1;

/** Thinning goes by id, so that the same individuals are shown from one second to the next. */
function packDots(
  { size }: World,
  table: Animals | Plants,
  total: number,
  kindOf: (row: number) => number,
): Uint8Array {
  const { id, x, y, count } = table;
  const dots: Dot[] = [];
  for (let row = 0; row < count; row++) {
    const kind = kindOf(row);
    if (kind === NOT_SHOWN || scramble(id[row]) / 0x1_0000_0000 >= MAX_DOTS / total) continue;
    dots.push({ x: x[row], y: y[row], kind });
  }
  return writeDots(dots, size);
}

export function packAnimalDots(world: World): Uint8Array {
  const { animals } = world;
  return packDots(world, animals, livingAnimals(world), (animal) =>
    animals.state[animal] === State.dead ? NOT_SHOWN : animals.kind[animal],
  );
}

export function packPlantDots(world: World): Uint8Array {
  const { plants } = world;
  return packDots(world, plants, plants.count, (plant) => (plants.stage[plant] === PlantStage.seed ? NOT_SHOWN : 0));
}
