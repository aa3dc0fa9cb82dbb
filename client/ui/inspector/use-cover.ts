/** Keeps the selected thing out from under its own card. */
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../play/session.ts";

/** Returns the ref to put on the card. */
export function useCover({ link, selection, view }: Session, isOpen: boolean): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  const [selected, drawn] = [selection.value, view.value];
  useEffect(() => {
    const element = card.current;
    if (!isOpen || !selected || !element || !drawn) return;
    const measure = (): void => drawn.setCover(element.getBoundingClientRect());
    measure();
    const inspection = link.inspection.peek();
    if (inspection && inspection.type !== "gone") drawn.uncover(inspection.x, inspection.y);

    const resizes = new ResizeObserver(measure);
    for (const resized of [element, document.documentElement]) resizes.observe(resized);
    return (): void => {
      resizes.disconnect();
      drawn.setCover(null);
    };
  }, [link, isOpen, selected, drawn]);
  return card;
}
