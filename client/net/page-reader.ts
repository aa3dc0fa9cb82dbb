/** Follows runs of pages in the state: the first page of a run gives the whole of something, and each later one a change. */
import { PAGE_KEYS, type PagesState } from "../../shared/protocol/state.ts";

export class PageReader {
  /** The pages that each result came from. */
  readonly #sources = new WeakMap<object, Uint8Array[]>();

  /** Reads only the pages that `known` lacks, or all of them if the run has started afresh. Undefined without any. */
  read<Whole extends object>(
    known: Whole | undefined,
    run: PagesState,
    readPage: (page: Uint8Array, before?: Whole) => Whole,
  ): Whole | undefined {
    const pages: Uint8Array[] = [];
    for (let page = run[PAGE_KEYS[0]]; page?.length; page = run[PAGE_KEYS[pages.length]]) pages.push(page);
    const read = (known && this.#sources.get(known)) ?? [];
    const goesOn = read.length > 0 && read.every((page, number) => isSameBytes(pages[number], page));
    let whole = goesOn ? known : undefined;
    for (const page of pages.slice(goesOn ? read.length : 0)) whole = readPage(page, whole);
    if (whole) this.#sources.set(whole, pages);
    return whole;
  }
}

/** Equal bytes arrive as a new array after a reconnection, and should not make the renderer rebuild the ground. */
export function isSameBytes(one: Uint8Array | undefined, other: Uint8Array): boolean {
  return one === other || (one?.length === other.length && one.every((byte, at) => byte === other[at]));
}
