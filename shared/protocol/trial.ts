/** What is needed to play a world again from just before a stroke. It travels as one line of JSON, and then a save. */
import { strFromU8, strToU8 } from "fflate";
import type { TimedDeed } from "./deeds.ts";

export interface TrialHead {
  rulesVersion: number;
  /** What the visitors' cap remembered when the save was made. Only the engine reads it. */
  commons: object;
  /** What was done between the save and the stroke, which began at `tick`. */
  leadUp: TimedDeed[];
  tick: number;
  stroke: TimedDeed[];
  /** The stroke, and all that anybody did later. */
  since: TimedDeed[];
}

const NEWLINE = 10;

export function writeTrialHead(head: TrialHead): Uint8Array {
  return strToU8(`${JSON.stringify(head)}\n`);
}

export function readTrial(bytes: Uint8Array): { head: TrialHead; save: Uint8Array } {
  const end = bytes.indexOf(NEWLINE);
  return { head: JSON.parse(strFromU8(bytes.subarray(0, end))) as TrialHead, save: bytes.slice(end + 1) };
}
