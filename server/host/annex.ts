/** What watches a world is stored with each checkpoint, beside the save, and so is always of the very same moment. */
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Scorecard } from "../../shared/protocol/scorecard.ts";
import type { Chronicler, Commons, MemoirPages } from "../../shared/sim/index.ts";

export interface Annex {
  chronicler: Chronicler;
  commons: Commons;
  /** Only in a challenge. */
  scorecard?: Scorecard;
  /** Null in a checkpoint from before there were any. */
  memoir: MemoirPages | null;
}

type StoredAnnex = Omit<Annex, "memoir"> & { memoir?: string };

/** The memoir is by far the largest part, and deflates to a fifth. */
export function writeAnnex({ memoir, ...rest }: Annex): string {
  const packed = deflateRawSync(JSON.stringify(memoir), { level: 1 }).toString("base64");
  return JSON.stringify({ ...rest, memoir: packed } satisfies StoredAnnex);
}

/** Takes only what `writeAnnex` wrote: the store has checked its digest. */
export function readAnnex(text: string): Annex {
  const { memoir, ...rest } = JSON.parse(text) as StoredAnnex;
  const json = memoir === undefined ? "null" : inflateRawSync(Buffer.from(memoir, "base64")).toString();
  return { ...rest, memoir: JSON.parse(json) as MemoirPages | null };
}

/** Without the cost of unpacking the memoir. */
export function commonsIn(text: string): Commons {
  return (JSON.parse(text) as StoredAnnex).commons;
}
