/**
 * A save file's envelope: "WILDMERE", then three little-endian 32-bit numbers (format version, payload length, packed
 * length), the payload's SHA-256, and the payload, deflated.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { deflateSync, Inflate, strToU8 } from "fflate";
import { HEADLESS_WORLD_LIMITS } from "../../content/limits.ts";
import { Refusal } from "../../protocol/refusal.ts";
import { Flaw, foreign, newer, tooLarge, truncated } from "./refusals.ts";

export const SAVE_FORMAT_VERSION = 1;

/** Nothing larger is written, since nothing could read it. */
export const MAX_SAVE_BYTES = HEADLESS_WORLD_LIMITS.maxSaveBytes;

const MAGIC = strToU8("WILDMERE");
const VERSION_AT = 8;
const PAYLOAD_LENGTH_AT = 12;
const PACKED_LENGTH_AT = 16;
const CHECKSUM_AT = 20;
const PACKED_AT = 52;

/** Deflate can do no better than this. */
const BEST_RATIO = 1032;
const SLICE_BYTES = 8 * 1024;
/** Twice a stored block, which is the longest stretch that a real stream takes to give anything. */
const MAX_BARREN_BYTES = 128 * 1024;

export function seal(payload: Uint8Array): Uint8Array {
  if (payload.length > MAX_SAVE_BYTES)
    throw new Refusal(`This world is too large to save: the limit is ${MAX_SAVE_BYTES} bytes.`);
  return wrapPacked(deflateSync(payload, { level: 3 }), payload.length, sha256(payload));
}

/** For a host that deflates and hashes the payload with quicker means of its own. */
export function wrapPacked(packed: Uint8Array, payloadLength: number, checksum: Uint8Array): Uint8Array {
  const file = new Uint8Array(PACKED_AT + packed.length);
  const view = new DataView(file.buffer);
  file.set(MAGIC);
  view.setUint32(VERSION_AT, SAVE_FORMAT_VERSION, true);
  view.setUint32(PAYLOAD_LENGTH_AT, payloadLength, true);
  view.setUint32(PACKED_LENGTH_AT, packed.length, true);
  file.set(checksum, CHECKSUM_AT);
  file.set(packed, PACKED_AT);
  return file;
}

/** Whether a file begins as a save does. */
export function isSave(file: Uint8Array): boolean {
  return MAGIC.every((byte, at) => byte === file[at]);
}

export function unseal(file: Uint8Array, maxBytes = MAX_SAVE_BYTES): Uint8Array {
  if (!file.subarray(0, MAGIC.length).every((byte, at) => byte === MAGIC[at])) throw foreign();
  if (file.length < PACKED_AT) throw truncated("save", file.length);
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const version = view.getUint32(VERSION_AT, true);
  if (version > SAVE_FORMAT_VERSION) throw newer("save", version, SAVE_FORMAT_VERSION);
  if (version === 0) throw new Flaw("it has no format version");
  const payloadLength = view.getUint32(PAYLOAD_LENGTH_AT, true);
  if (payloadLength > maxBytes) throw tooLarge("save", `it unpacks to ${payloadLength} bytes`, maxBytes);
  if (file.length > maxBytes) throw tooLarge("save", `it has ${file.length} bytes`, maxBytes);
  const fileLength = PACKED_AT + view.getUint32(PACKED_LENGTH_AT, true);
  if (file.length < fileLength) throw truncated("save", file.length);
  if (file.length > fileLength) throw new Flaw("it has extra bytes at its end");

  const payload = inflate(file.subarray(PACKED_AT), payloadLength);
  if (!sha256(payload).every((byte, at) => byte === file[CHECKSUM_AT + at])) {
    throw new Flaw("its checksum does not match");
  }
  return payload;
}

/** A slice at a time, so that the work stops soon after the stream passes the length that it declared. */
function inflate(packed: Uint8Array, length: number): Uint8Array {
  const tooShort = new Flaw("it unpacks to less than it declares");
  if (length > packed.length * BEST_RATIO) throw tooShort;
  const payload = new Uint8Array(length);
  let filled = 0;
  let barrenBytes = 0;
  const stream = new Inflate((piece) => {
    if (filled + piece.length > length) throw new Flaw("it unpacks to more than it declares");
    barrenBytes = piece.length > 0 ? 0 : barrenBytes + SLICE_BYTES;
    if (barrenBytes > MAX_BARREN_BYTES) throw new Flaw("it is padded with bytes that unpack to nothing");
    payload.set(piece, filled);
    filled += piece.length;
  });
  try {
    for (let at = 0; at < packed.length; at += SLICE_BYTES) {
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
  } catch (error) {
    throw error instanceof Flaw ? error : new Flaw("it cannot be decompressed");
  }
  if (filled < length) throw tooShort;
  return payload;
}

export function isFromNewerVersion(file: Uint8Array): boolean {
  if (!isSave(file) || file.length < PACKED_AT) return false;
  return new DataView(file.buffer, file.byteOffset).getUint32(VERSION_AT, true) > SAVE_FORMAT_VERSION;
}
