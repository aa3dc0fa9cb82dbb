/** The bodies of HTTP requests and answers. docs/api.md describes the routes. */
import { z } from "zod";
import { MAX_WORLD_NAME_LENGTH } from "../content/limits.ts";
import { PRESETS, type Preset } from "../content/presets.ts";
import type { Rules } from "../content/rules.ts";
import type { Role, Visibility, WorldSettings } from "./access.ts";
import type { Counts } from "./census.ts";
import type { WorldSize } from "./chunks.ts";
import { parsePlayerName } from "./message-checks.ts";
import { cleanName } from "./names.ts";
import { parseOrRefuse } from "./parse.ts";
import { findPreset, parseRules, parseSeed, SERVED_CEILINGS } from "./rules.ts";
import type { ForkOrigin } from "./timeline.ts";

export interface WorldRequest {
  preset: Preset;
  /** Left out, the server picks one. */
  seed?: number;
  name: string;
  visibility: Visibility;
  rules: Partial<Rules>;
}

export interface CreatedWorld {
  id: string;
  hostKey: string;
}

export interface WorldListing {
  id: string;
  name: string;
  preset: string;
  day: number;
  /** Those who are there now. Hosts count as players. */
  players: number;
  spectators: number;
  counts: Counts;
  paused: boolean;
}

export interface WorldSummary extends WorldListing, WorldSize, Omit<WorldSettings, "name"> {
  seed: number;
  tick: number;
  rules: Rules;
  forkOf?: ForkOrigin;
}

/** A world in the list of one key's worlds. */
export interface OwnWorld extends WorldListing {
  visibility: Visibility;
  role: Role;
  isOwner: boolean;
  /** When somebody was last in it or changed it, in milliseconds since 1970. */
  usedAtMs: number;
}

export interface JoinRequest {
  name?: string;
  /** A browser's identity, the world's host key or the operator's key. Without one, `playerKey` serves. */
  key?: string;
  /** From an earlier welcome: asks to be that player again. */
  playerKey?: string;
  /** Take the player even from a connection that still looks alive. Without it, that case makes a new player. */
  takeOver?: boolean;
}

/** Every kind of key has this shape. A browser makes up its own identity, so a guessable one is turned away. */
export const KEY_PATTERN = /^[\w-]{20,64}$/;
export const KEY_SHAPE = "20 to 64 letters, digits, dashes and underscores";

const worldRequestSchema = z.strictObject(
  {
    preset: z.string(`one of ${PRESETS.map(({ name }) => name).join(", ")}`),
    seed: z.unknown().optional(),
    name: z.string(`text of at most ${MAX_WORLD_NAME_LENGTH} characters`).max(MAX_WORLD_NAME_LENGTH).optional(),
    visibility: z.enum(["private", "public"], "private or public").optional(),
    rules: z.unknown().optional(),
  },
  "an object with a preset, and optionally a seed, a name, a visibility and rules",
);

const joinRequestSchema = z.object(
  {
    name: z.string("text").optional(),
    // Refined, since the message of any other check would repeat the key.
    key: z
      .string("text")
      .refine((key) => KEY_PATTERN.test(key), KEY_SHAPE)
      .optional(),
    playerKey: z.string("the key from an earlier welcome").optional(),
    takeOver: z.boolean("true or false").optional(),
  },
  "an object",
);

export function parseWorldRequest(input: unknown): WorldRequest {
  const fields = parseOrRefuse(worldRequestSchema, input, "A new world");
  const preset = findPreset(fields.preset);
  return {
    preset,
    seed: fields.seed === undefined ? undefined : parseSeed(fields.seed),
    name: cleanName(fields.name ?? "", MAX_WORLD_NAME_LENGTH) || preset.title,
    visibility: fields.visibility ?? "private",
    rules: fields.rules === undefined ? {} : parseRules(fields.rules, SERVED_CEILINGS),
  };
}

export function parseJoinRequest(input: unknown): JoinRequest {
  const request = parseOrRefuse(joinRequestSchema, input, "A request to join");
  // One that no server gave out is as good as none.
  const playerKey = KEY_PATTERN.test(request.playerKey ?? "") ? request.playerKey : undefined;
  return { ...request, playerKey, name: parsePlayerName(request.name ?? "") };
}
