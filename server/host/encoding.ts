/** The slow half of saving and of picturing a world. It runs in Node's thread pool, while the world goes on. */
import { subtle } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, brotliDecompress, constants, deflateRaw } from "node:zlib";
import sharp from "sharp";
import { wrapPacked } from "../../shared/sim/index.ts";
import type { Pixels, Snapshot } from "./thread-protocol.ts";

// Each picture is made once, so sharp's cache would only hold memory.
sharp.cache(false);

export async function sealSave(payload: Uint8Array): Promise<Uint8Array> {
  const [packed, checksum] = await Promise.all([
    promisify(deflateRaw)(payload, { level: 3, chunkSize: 256 * 1024 }),
    subtle.digest("SHA-256", payload),
  ]);
  return wrapPacked(packed, payload.length, new Uint8Array(checksum));
}

/** With its save and its logbook compressed. */
export type SealedSnapshot = Omit<Snapshot, "payload"> & { save: Uint8Array };

export async function sealSnapshot({ tick, payload, annex, logbook }: Snapshot): Promise<SealedSnapshot> {
  const [save, compressed] = await Promise.all([sealSave(payload), compressLogbook(logbook)]);
  return { tick, save, annex, logbook: compressed };
}

/** An animal's genes recur in each day's page, further apart than deflate can look back. */
export function compressLogbook(packed: Uint8Array): Promise<Uint8Array> {
  return promisify(brotliCompress)(packed, { params: { [constants.BROTLI_PARAM_QUALITY]: 2 }, chunkSize: 256 * 1024 });
}

export function expandLogbook(compressed: Uint8Array): Promise<Uint8Array> {
  return promisify(brotliDecompress)(compressed, { chunkSize: 256 * 1024 });
}

export function encodeThumbnail({ width, height, rgba }: Pixels): Promise<Uint8Array> {
  return sharp(rgba, { raw: { width, height, channels: 4 } })
    .webp({ quality: 85, effort: 1 })
    .toBuffer();
}
