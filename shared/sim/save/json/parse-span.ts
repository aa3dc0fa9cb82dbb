/** Parsing one small stretch of an export, and saying on which line it goes wrong. */
import { strFromU8 } from "fflate";
import { printParseErrorCode, visit } from "jsonc-parser";
import { quote } from "../../../protocol/refusal.ts";
import { Flaw } from "../refusals.ts";
import { lineAt, measure, notJson, type Span } from "./outline.ts";

/** The largest real span is a full history, with about 12,000 values for each species. */
const MAX_VALUES = 250_000;
const MAX_BYTES = 16 * 1024 * 1024;

export function parseSpan(span: Span, name: string): unknown {
  const { text, start, end } = span;
  const { names, values } = measure(span);
  if (values > MAX_VALUES || end - start > MAX_BYTES) throw new Flaw(`${name} is far too long`);
  const source = strFromU8(text.subarray(start, end));
  try {
    const value: unknown = JSON.parse(source);
    // JSON lets the last of two equal names win, which would quietly undo an edit.
    if (names === 0 || countNames(value) === names) return value;
  } catch {
    // The slower parser below can say where.
  }
  return explain(span, source);
}

function countNames(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const inner = Object.values(value);
  return inner.reduce<number>((sum, each) => sum + countNames(each), Array.isArray(value) ? 0 : inner.length);
}

function explain({ text, start }: Span, source: string): never {
  const firstLine = lineAt(text, start);
  const namesByDepth: Set<string>[] = [];
  visit(
    source,
    {
      onObjectBegin: () => void namesByDepth.push(new Set()),
      onObjectEnd: () => void namesByDepth.pop(),
      onObjectProperty: (name, _offset, _length, line) => {
        const names = namesByDepth[namesByDepth.length - 1];
        if (names.has(name)) throw new Flaw(`${quote(name)} is given twice, again on line ${firstLine + line}`);
        names.add(name);
      },
      onError: (code, _offset, _length, line) => {
        const problem = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
        throw new Flaw(`line ${firstLine + line} is not JSON (${problem.toLowerCase()})`);
      },
    },
    { disallowComments: true },
  );
  throw notJson(text, start, "it cannot be read");
}
