/** A box that scrolls, by the keyboard too: while it has the focus, the arrow keys do not move the world. */
import type { HTMLAttributes, Ref, VNode } from "preact";

interface ScrollerProps extends Pick<HTMLAttributes<HTMLDivElement>, "children" | "onScroll"> {
  label: string;
  role: "group" | "log";
  boxRef?: Ref<HTMLDivElement>;
}

export function Scroller({ label, boxRef, ...box }: ScrollerProps): VNode {
  return (
    <div
      {...box}
      ref={boxRef}
      class="scroller"
      aria-label={label}
      tabIndex={0}
      onKeyDown={(event) => /^Arrow(Up|Down)$/.test(event.key) && event.stopPropagation()}
    />
  );
}
