/**
 * Cutting JSON at its commas, so that it can be parsed a record at a time. Parsed whole, an export could be longer than
 * a string, and an upload of nothing but brackets would take twenty times its size in memory.
 */
import { strFromU8 } from "fflate";
import { quote } from "../../../protocol/refusal.ts";
import { Flaw } from "../refusals.ts";
import { isSpace } from "./text.ts";

const [QUOTE, BACKSLASH, COMMA, COLON, NEWLINE] = Array.from('"\\,:\n', (mark) => mark.charCodeAt(0));
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from("[]{}", (mark) => mark.charCodeAt(0));
const MAX_DEPTH = 32;
const MAX_FIELDS = 64;
const NAME = /^"((?:[^"\\\p{Cc}]|\\u[\da-fA-F]{4})*)"[ \t\r\n]*:/u;
const MAX_NAME_BYTES = 256;

/** A stretch of the file that should hold one value. */
export interface Span {
  text: Uint8Array;
  start: number;
  end: number;
}

/** The file ended with a bracket still open. */
export class Unfinished extends Flaw {}

export function trim({ text, start, end }: Span): Span {
  while (start < end && isSpace(text[start])) start++;
  while (start < end && isSpace(text[end - 1])) end--;
  return { text, start, end };
}

export function lineAt(text: Uint8Array, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text[at] === NEWLINE) line++;
  return line;
}

export function notJson(text: Uint8Array, offset: number, problem: string): Flaw {
  return new Flaw(`line ${lineAt(text, offset)} is not JSON (${problem})`);
}

export function entriesOf(list: Span, name: string): Iterable<Span> {
  if (list.text[list.start] !== OPEN_LIST) throw new Flaw(`${name} must be a list`);
  return partsOf(list);
}

export function fieldsOf(object: Span, name: string): Map<string, Span> {
  if (object.text[object.start] !== OPEN_OBJECT) throw new Flaw(`${name} must be an object`);
  const fields = new Map<string, Span>();
  for (const { text, start, end } of partsOf(object)) {
    // Read as Latin-1, so that characters and bytes count alike.
    const match = NAME.exec(strFromU8(text.subarray(start, Math.min(end, start + MAX_NAME_BYTES)), true));
    if (!match) throw notJson(text, start, "a field's name expected");
    const field = JSON.parse(`"${match[1]}"`) as string;
    if (fields.has(field)) throw new Flaw(`${quote(field)} is given twice, again on line ${lineAt(text, start)}`);
    if (fields.size === MAX_FIELDS) throw new Flaw(`${name} has too many fields`);
    fields.set(field, trim({ text, start: start + match[0].length, end }));
  }
  return fields;
}

function* partsOf(whole: Span): Generator<Span> {
  const { text, start, end } = whole;
  const closer = text[start] === OPEN_LIST ? CLOSE_LIST : CLOSE_OBJECT;
  for (let from = start + 1; ;) {
    const to = endOfPart(text, from, end);
    const part = trim({ text, start: from, end: to });
    if (text[to] !== COMMA && text[to] !== closer) throw notJson(text, to, "brackets do not match");
    if (part.start < part.end) yield part;
    else if (from > start + 1 || text[to] === COMMA) throw notJson(text, to, "a comma too many");
    if (text[to] === closer) {
      if (to + 1 < end) throw notJson(text, trim({ text, start: to + 1, end }).start, "a comma or the end expected");
      return;
    }
    from = to + 1;
  }
}

/** The next comma or closing bracket that is not inside something else. */
function endOfPart(text: Uint8Array, from: number, end: number): number {
  const closers: number[] = [];
  for (let at = from; at < end; at++) {
    const byte = text[at];
    if (byte === QUOTE) at = endOfString(text, at, end);
    else if (byte === COMMA) {
      if (closers.length === 0) return at;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (closers.push(byte === OPEN_LIST ? CLOSE_LIST : CLOSE_OBJECT) > MAX_DEPTH)
        throw notJson(text, at, "nested too deeply");
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      if (closers.length === 0) return at;
      if (closers.pop() !== byte) throw notJson(text, at, "brackets do not match, here or above");
    }
  }
  throw new Unfinished("a bracket is not closed");
}

function endOfString(text: Uint8Array, start: number, end: number): number {
  let at = start + 1;
  for (; at < end && text[at] !== QUOTE; at += text[at] === BACKSLASH ? 2 : 1) {
    if (text[at] === NEWLINE) throw notJson(text, at, "a quotation mark is not closed");
  }
  return at;
}

/** How many fields a span names, and at most how many values it holds, at any depth. */
export function measure({ text, start, end }: Span): { names: number; values: number } {
  let names = 0;
  let values = 1;
  for (let at = start; at < end; at++) {
    const byte = text[at];
    if (byte === QUOTE) at = endOfString(text, at, end);
    else if (byte === COLON) names++;
    else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) values++;
  }
  return { names, values };
}
