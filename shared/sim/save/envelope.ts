/**
 * A save file's envelope: "WILDMERE", then three little-endian 32-bit numbers (format version, payload length, packed
 * length), the payload's SHA-256, and the payload, deflated.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { deflateSync, inflateSync, strToU8 } from "fflate";
import { Refusal } from "../../protocol/refusal.ts";

export const SAVE_FORMAT_VERSION = 1;

/** For the file and for its payload alike. */
export const MAX_SAVE_BYTES = 1024 * 1024 * 1024;

const MAGIC = strToU8("WILDMERE");
const VERSION_AT = 8;
const PAYLOAD_LENGTH_AT = 12;
const PACKED_LENGTH_AT = 16;
const CHECKSUM_AT = 20;
const PACKED_AT = 52;

export function damaged(detail: string): Refusal {
  return new Refusal(`The save is damaged: ${detail}. Use another copy of it.`);
}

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

export function unseal(file: Uint8Array): Uint8Array {
  if (file.length === 0) throw new Refusal("The file is empty, so it is not a Wildmere save.");
  if (!file.subarray(0, MAGIC.length).every((byte, at) => byte === MAGIC[at])) {
    throw new Refusal("The file is not a Wildmere save. Use one written by --save or downloaded from a world.");
  }
  const truncated = new Refusal(
    `The save is truncated: it ends after ${file.length} bytes. Copy or download it again.`,
  );
  if (file.length < PACKED_AT) throw truncated;
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const version = view.getUint32(VERSION_AT, true);
  if (version > SAVE_FORMAT_VERSION) {
    throw new Refusal(
      `The save is from a newer Wildmere (format ${version}; this one reads ${SAVE_FORMAT_VERSION}). Upgrade to open it.`,
    );
  }
  if (version === 0) throw damaged("it has no format version");
  const payloadLength = view.getUint32(PAYLOAD_LENGTH_AT, true);
  if (payloadLength > MAX_SAVE_BYTES)
    throw new Refusal(`The save is too large: it unpacks to over ${MAX_SAVE_BYTES} bytes.`);
  const fileLength = PACKED_AT + view.getUint32(PACKED_LENGTH_AT, true);
  if (file.length < fileLength) throw truncated;
  if (file.length > fileLength) throw damaged("it has extra bytes at its end");

  const payload = inflate(file.subarray(PACKED_AT), payloadLength);
  if (payload.length !== payloadLength || !sha256(payload).every((byte, at) => byte === file[CHECKSUM_AT + at])) {
    throw damaged("its checksum does not match");
  }
  return payload;
}

function inflate(packed: Uint8Array, length: number): Uint8Array {
  try {
    // Given a buffer, fflate never grows it, so a file cannot unpack to more than it declared.
    return inflateSync(packed, { out: new Uint8Array(length) });
  } catch {
    throw damaged("it cannot be decompressed");
  }
}

export function isFromNewerVersion(file: Uint8Array): boolean {
  if (!isSave(file) || file.length < PACKED_AT) return false;
  return new DataView(file.buffer, file.byteOffset).getUint32(VERSION_AT, true) > SAVE_FORMAT_VERSION;
}
