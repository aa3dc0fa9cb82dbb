/** What the front page says about worlds, files and recovered keys. */
import { MAX_UPLOAD_BYTES, MAX_WORLD_NAME_LENGTH } from "../../../shared/content/limits.ts";
import type { WorldListing } from "../../../shared/protocol/http.ts";
import { cleanName } from "../../../shared/protocol/names.ts";
import { MAX_ADDED_KEYS } from "../../net/keyring.ts";
import type { Recovery } from "../../net/recovery.ts";
import { countOf, formatCount } from "../common/words.ts";

export interface Report {
  text: string;
  isTrouble: boolean;
}

const MEGABYTE = 1024 * 1024;
const MINUTE_MS = 60_000;
const DAY_MS = 1440 * MINUTE_MS;
const RELATIVE_TIME = new Intl.RelativeTimeFormat("en");
const TIME_UNITS = [
  ["year", 365 * DAY_MS],
  ["month", 30 * DAY_MS],
  ["day", DAY_MS],
  ["hour", 60 * MINUTE_MS],
  ["minute", MINUTE_MS],
] as const;

/** "3 hours ago". The server's clock may be ahead of ours, and that is "just now" too. */
export function timeAgo(elapsedMs: number): string {
  const unit = TIME_UNITS.find(([, lengthMs]) => elapsedMs >= lengthMs);
  return unit ? RELATIVE_TIME.format(-Math.floor(elapsedMs / unit[1]), unit[0]) : "just now";
}

/** Empty when nobody is there. */
export function audienceOf({ players, spectators }: Pick<WorldListing, "players" | "spectators">): string {
  const groups = [players && `${formatCount(players)} playing`, spectators && `${formatCount(spectators)} watching`];
  return groups.filter(Boolean).join(" · ");
}

/** Undoes what a download adds to a name, and what a browser adds to a second copy. Empty leaves it to the server. */
export function worldNameOfFile(fileName: string): string {
  const stem = fileName.replace(/(-day-\d+|-preset)?( ?\(\d+\))?\.(wildmere|jsonc?)$/i, "");
  // The server counts UTF-16 units. Cleaning drops the half of a character that this may leave.
  return cleanName(stem.slice(0, MAX_WORLD_NAME_LENGTH), MAX_WORLD_NAME_LENGTH);
}

export function refusalOfSize(bytes: number): string | null {
  if (bytes <= MAX_UPLOAD_BYTES) return null;
  const megabytes = Math.ceil((10 * bytes) / MEGABYTE) / 10;
  return `The file is ${megabytes} MB, and the limit is ${MAX_UPLOAD_BYTES / MEGABYTE} MB. Choose a .wildmere file of a smaller world.`;
}

export function reportOf({ worldsFound, keysWithoutRoom, isDamaged }: Recovery, source: "link" | "key"): Report {
  const sentences = [
    worldsFound === null && `The server is not answering. The ${source} is kept, and its worlds will appear later.`,
    worldsFound && `Found ${countOf(worldsFound, "world")}, now in your list.`,
    keysWithoutRoom &&
      `There was no room for ${countOf(keysWithoutRoom, "key")}: a browser keeps ${MAX_ADDED_KEYS} besides its own. Forget one under “Other devices”, and use the ${source} again.`,
    isDamaged &&
      (worldsFound
        ? `Part of the ${source} is broken or cut off, so some may be missing. Copy all of it, and try again.`
        : `This ${source} is broken or cut off. Copy all of it, and try again.`),
  ].filter(Boolean);
  return {
    text:
      sentences.join(" ") ||
      `No worlds were found for this ${source}. Check that it is whole, and that it comes from this server.`,
    isTrouble: !worldsFound || sentences.length > 1,
  };
}
