/** Which rows of a long list are in view, so that only those need be on the page. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Viewport {
  width: number;
  /** The last row is not included, and may be past the list's end. */
  from: number;
  to: number;
}

export function useViewport(box: RefObject<HTMLElement | null>, rowPx: number): Viewport {
  const [viewport, setViewport] = useState<Viewport>({ width: 0, from: 0, to: 0 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { clientWidth: width, clientHeight, scrollTop } = element;
      const from = Math.max(0, Math.floor(scrollTop / rowPx));
      const to = Math.ceil((scrollTop + clientHeight) / rowPx);
      setViewport((old) => (old.width === width && old.from === from && old.to === to ? old : { width, from, to }));
    };
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    element.addEventListener("scroll", measure, { passive: true });
    return (): void => {
      resizes.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [box, rowPx]);
  return viewport;
}

/** A new choice is scrolled to. One whose row has moved, as others came or went, stays where it was on the screen. */
export function useKeepInView(box: RefObject<HTMLElement | null>, rowPx: number, chosen: number, row: number): void {
  const last = useRef<{ chosen: number; row: number } | null>(null);
  // Read before the rows change, since a list that shrinks is scrolled back by the browser.
  const scrolledBefore = box.current?.scrollTop ?? 0;
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const { scrollTop, clientHeight } = element;
    const top = row * rowPx;
    const isFar = !last.current || top < scrollTop - rowPx || top > scrollTop + clientHeight;
    if (last.current?.chosen === chosen) element.scrollTop = scrolledBefore + (row - last.current.row) * rowPx;
    else if (isFar) element.scrollTop = top - (clientHeight - rowPx) / 2;
    else element.scrollTop = Math.max(top + rowPx - clientHeight, Math.min(top, scrollTop));
    last.current = { chosen, row };
  }, [box, rowPx, chosen, row]);
}
