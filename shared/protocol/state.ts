/** The schema state that a room replicates to its clients. The engine never imports this. */
import { decode, encode, FieldBuilder, registerType, schema, t, type SchemaType } from "@colyseus/schema";
import { MAX_PAGES } from "../content/limits.ts";
import type { PowerKey, TargetKey } from "../content/powers.ts";
import type { Role } from "./access.ts";

export const NO_BYTES: Uint8Array = new Uint8Array(0);

registerType("bytes", {
  encode(buffer, value: Uint8Array, cursor): void {
    encode.number(buffer, value.length, cursor);
    // On overflow the encoder sees the offset, grows its buffer and starts again.
    if (cursor.offset + value.length <= buffer.length) (buffer as Uint8Array).set(value, cursor.offset);
    cursor.offset += value.length;
  },
  decode(buffer, cursor): Uint8Array {
    const length = decode.number(buffer, cursor);
    cursor.offset += length;
    // A copy, so that a small field does not keep a whole patch alive.
    return new Uint8Array((buffer as Uint8Array).subarray(cursor.offset - length, cursor.offset));
  },
});

/** Changing such a field in place sends nothing: assign a new array. */
function bytes(): FieldBuilder<Uint8Array, true> {
  return new FieldBuilder<Uint8Array>("bytes" as never).default(() => NO_BYTES);
}

/** A schema has room for 64 fields, and its lists cannot hold bytes. */
export const PAGE_KEYS = Array.from({ length: MAX_PAGES }, (_, number) => `page${number}` as const);

/** A run of pages, up to the first that is empty or missing. Each is a field, so that one that is added is sent alone. */
export const PagesState = schema(
  Object.fromEntries(PAGE_KEYS.map((key) => [key, new FieldBuilder<Uint8Array>("bytes" as never).optional()])),
  "PagesState",
);
export type PagesState = Partial<Record<(typeof PAGE_KEYS)[number], Uint8Array>>;

/** `flora` is its evolving plants. Animals and fixed plants travel as messages, each viewer's at their own pace. */
export const ChunkState = schema({ ground: PagesState, grass: bytes(), flora: PagesState }, "ChunkState");
export type ChunkState = SchemaType<typeof ChunkState>;

export const BlockState = schema({ ground: PagesState }, "BlockState");
export type BlockState = SchemaType<typeof BlockState>;

export const PlayerState = schema(
  {
    name: t.string().default(""),
    seat: t.uint16().default(0),
    /** The same for all of one browser's tabs. Roles belong to it. */
    memberId: t.string().default(""),
    role: t.string<Role>().default("player"),
    isVisitor: t.boolean().default(false),
    isOwner: t.boolean().default(false),
    connected: t.boolean().default(true),
    pointing: t.boolean().default(false),
    x: t.float32().default(0),
    y: t.float32().default(0),
    /** 0 while inspecting, when power and target mean nothing. */
    radius: t.float32().default(0),
    power: t.string<PowerKey>().default("add"),
    target: t.string<TargetKey>().default("plant"),
  },
  "PlayerState",
);
export type PlayerState = SchemaType<typeof PlayerState>;

export const WorldState = schema(
  {
    tick: t.number().default(0),
    /** Moves on whenever anybody is sent "life", so that a patch follows that even in a paused world. */
    lifeTurn: t.uint8().default(0),
    paused: t.boolean().default(false),
    /** Indexes SPEEDS. */
    speed: t.uint8().default(0),
    measuredSpeed: t.float64().default(0),
    counts: t.map("uint32"),
    /** By player id. */
    players: t.map(PlayerState),
    /** By chunk number. Each client is sent only those in its own view. */
    chunks: t.map(ChunkState).view(),
    /** By block number. */
    overviewGround: t.map(BlockState),
    animalDots: bytes(),
    plantDots: bytes(),
    vegetation: PagesState,
    /** WeatherNews as JSON, and the packed climate map: see climate/packing.ts. */
    weather: t.string().default(""),
    climateMap: bytes(),
    /** Flames and scorched ground: see fire/burns.ts. */
    burns: bytes(),
    /** Burrows, dens and nests: see layouts/homes.ts. */
    homes: bytes(),
  },
  "WorldState",
);
export type WorldState = SchemaType<typeof WorldState>;
