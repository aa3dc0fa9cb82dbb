/** `--limit NAME=VALUE`: the limits that an operator may set. */
import { closest } from "fastest-levenshtein";
import { quote, Refusal } from "../../shared/protocol/refusal.ts";
import { SERVER_LIMITS, type ServerLimits } from "../limits.ts";
import { parseWholeNumber } from "./whole-number.ts";

const MAX_VALUE = 10_000_000;

const NAMED_LIMITS: Record<string, { key: keyof ServerLimits; min: number; about: string }> = {
  worlds: { key: "worlds", min: 0, about: "stored worlds" },
  "worlds-per-address": { key: "worldsPerAddress", min: 0, about: "stored worlds made from one address" },
  "public-worlds": { key: "publicWorlds", min: 0, about: "worlds that hosts have made public" },
  "public-worlds-per-address": { key: "publicWorldsPerAddress", min: 0, about: "those made from one address" },
  "public-side": { key: "publicSideTiles", min: 32, about: "tiles a side of a public world" },
  "occupied-worlds": { key: "occupiedWorlds", min: 1, about: "private worlds with people in them" },
  "awake-worlds": { key: "awakeWorlds", min: 1, about: "worlds with a thread" },
  animals: { key: "animalsPerWorld", min: 1, about: "animals in a world before it pauses" },
  players: { key: "playersPerWorld", min: 1, about: "players in a world" },
  spectators: { key: "spectatorsPerWorld", min: 0, about: "spectators and visitors in a world" },
  visitors: { key: "visitorsPerWorld", min: 0, about: "visitors playing in a world" },
  "sockets-per-address": { key: "socketsPerAddress", min: 1, about: "open pages from one address" },
  "data-mb": { key: "dataMb", min: 1, about: "megabytes of stored data" },
};

export function addLimit(text: string, earlier: Partial<ServerLimits> | undefined): Partial<ServerLimits> {
  const [, givenName, value] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  if (value === undefined) throw new Refusal(`--limit takes NAME=VALUE, as in --limit worlds=50, not ${quote(text)}.`);
  const name = givenName.trim().toLowerCase();
  if (!Object.hasOwn(NAMED_LIMITS, name)) {
    const nearest = closest(name.slice(0, 64), Object.keys(NAMED_LIMITS));
    throw new Refusal(`There is no limit ${quote(givenName)}. The nearest is ${nearest}; serve --help lists them.`);
  }
  const { key, min } = NAMED_LIMITS[name];
  const limit = parseWholeNumber(`--limit ${name}`, value, MAX_VALUE);
  if (limit < min) throw new Refusal(`--limit ${name} must be at least ${min}, not ${limit}.`);
  return { ...earlier, [key]: limit };
}

export function describeLimits(): string {
  const rows = Object.entries(NAMED_LIMITS).map(
    ([name, { key, about }]) => `  ${`${name}=${SERVER_LIMITS[key]}`.padEnd(30)}${about}`,
  );
  return `Limits, with their defaults:\n${rows.join("\n")}`;
}
