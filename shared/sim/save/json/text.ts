/** A JSON file's bytes, as whatever wrote it last may have left them: with a byte-order mark, or in UTF-16. */
import { concatBytes } from "@noble/hashes/utils.js";
import { strToU8 } from "fflate";

/** Node and every browser have it, but the engine is compiled with the types of neither. */
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array, options: { stream: true }): string };

const OPEN_BRACE = 0x7b;
/** A whole file can be longer than the longest string. */
const SLICE_BYTES = 4 * 1024 * 1024;
/** How far a file may put off its first brace. */
const MAX_LEADING_BYTES = 1024;

export function isSpace(byte: number): boolean {
  return byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;
}

export function isJsonObject(file: Uint8Array): boolean {
  return toUtf8(file.subarray(0, MAX_LEADING_BYTES)).find((byte) => !isSpace(byte)) === OPEN_BRACE;
}

export function toUtf8(file: Uint8Array): Uint8Array {
  if (file[0] === 0xef && file[1] === 0xbb && file[2] === 0xbf) return file.subarray(3);
  // JSON starts with an ASCII character, so even with no mark a zero shows the order of the bytes.
  if ((file[0] === 0xff && file[1] === 0xfe) || file[1] === 0) return recode(file, "utf-16le");
  if ((file[0] === 0xfe && file[1] === 0xff) || file[0] === 0) return recode(file, "utf-16be");
  return file;
}

function recode(file: Uint8Array, encoding: string): Uint8Array {
  const decoder = new TextDecoder(encoding);
  const pieces: Uint8Array[] = [];
  for (let at = 0; at < file.length; at += SLICE_BYTES) {
    pieces.push(strToU8(decoder.decode(file.subarray(at, at + SLICE_BYTES), { stream: true })));
  }
  return concatBytes(...pieces);
}
