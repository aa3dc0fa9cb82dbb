/** Checks on what clients send over a socket, other than acts. Each returns a clean value or throws a Refusal. */
import { z } from "zod";
import {
  MAX_BRUSH_RADIUS_TILES,
  MAX_CHAT_LENGTH,
  MAX_PLAYER_NAME_LENGTH,
  MIN_BRUSH_RADIUS_TILES,
} from "../content/limits.ts";
import { POWER_KEYS, TARGET_KEYS } from "../content/powers.ts";
import { checkPower } from "./acts.ts";
import { chunkCount, type WorldSize } from "./chunks.ts";
import type { Selection } from "./inspection.ts";
import { cleanName } from "./names.ts";
import { parseOrRefuse } from "./parse.ts";
import { MAX_VIEWED_CHUNKS, SPEEDS, type Cursor, type TimeCommand } from "./presence.ts";
import { Refusal } from "./refusal.ts";

const tiles = z.number("a number of tiles");

const placeSchema = z.object({ x: tiles, y: tiles }, "an object with x and y");

const timeSchema = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.enum(["pause", "resume", "step"]) }),
    z.object({ type: z.literal("speed"), speed: z.literal(SPEEDS, `one of ${SPEEDS.join(", ")}`) }),
  ],
  "pause, resume, step or speed",
);

const viewSchema = z
  .array(z.int("a chunk number").min(0), `a list of at most ${MAX_VIEWED_CHUNKS} chunk numbers`)
  .max(MAX_VIEWED_CHUNKS);

const brushSchema = z.object(
  {
    power: z.enum(POWER_KEYS, `one of ${POWER_KEYS.join(", ")}`),
    target: z.enum(TARGET_KEYS, `one of ${TARGET_KEYS.join(", ")}`),
    radius: z
      .number(`a number from ${MIN_BRUSH_RADIUS_TILES} to ${MAX_BRUSH_RADIUS_TILES}`)
      .min(MIN_BRUSH_RADIUS_TILES)
      .max(MAX_BRUSH_RADIUS_TILES),
  },
  "null, or an object with power, target and radius",
);

const cursorSchema = z
  .object({ x: tiles, y: tiles, brush: brushSchema.nullable() }, "null, or an object with x, y and brush")
  .nullable();

const selectionSchema = z
  .discriminatedUnion(
    "type",
    [
      z.object({ type: z.enum(["animal", "plant"]), id: z.uint32("the id of an animal or a plant") }),
      z.object({ type: z.literal("ground"), x: tiles, y: tiles }),
    ],
    "animal, plant or ground",
  )
  .nullable();

export function parseTimeCommand(input: unknown): TimeCommand {
  return parseOrRefuse(timeSchema, input, "A time command");
}

export function parseView(input: unknown, size: WorldSize): number[] {
  const chunks = parseOrRefuse(viewSchema, input, "A view");
  const count = chunkCount(size);
  const outside = chunks.find((chunk) => chunk >= count);
  if (outside !== undefined) throw new Refusal(`This world's chunks run from 0 to ${count - 1}, not to ${outside}.`);
  return chunks;
}

/** A pointer that has strayed off the map is no fault, but is not shown. */
export function parseCursor(input: unknown, size: WorldSize): Cursor | null {
  const cursor = parseOrRefuse(cursorSchema, input, "A cursor");
  if (cursor?.brush) checkPower(cursor.brush);
  return cursor && isOnMap(cursor, size) ? cursor : null;
}

export function parseSelection(input: unknown, size: WorldSize): Selection | null {
  const selection = parseOrRefuse(selectionSchema, input, "A selection");
  if (selection?.type === "ground") parsePlace(selection, size);
  return selection;
}

export function parsePlace(input: unknown, size: WorldSize): { x: number; y: number } {
  const place = parseOrRefuse(placeSchema, input, "A place");
  if (isOnMap(place, size)) return place;
  throw new Refusal(`That place is off the map, which is ${size.width} by ${size.height} tiles.`);
}

export function parseStepIn(input: unknown): boolean {
  return parseOrRefuse(z.boolean("true or false"), input, "A request to step in");
}

export function parseChat(input: unknown): string {
  const text = cleanName(parseOrRefuse(z.string("text"), input, "A chat line"), Infinity);
  if (text === "") throw new Refusal("A chat line needs something in it that can be seen.");
  if (Array.from(text).length <= MAX_CHAT_LENGTH) return text;
  throw new Refusal(`A chat line can be at most ${MAX_CHAT_LENGTH} characters. Split it in two.`);
}

/** Empty when nothing visible is left. */
export function parsePlayerName(input: unknown): string {
  return cleanName(parseOrRefuse(z.string("text"), input, "A name"), MAX_PLAYER_NAME_LENGTH);
}

function isOnMap({ x, y }: { x: number; y: number }, { width, height }: WorldSize): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}
