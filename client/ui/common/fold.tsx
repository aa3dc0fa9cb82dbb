/** A line that unfolds into detail. The detail exists only while it is open, so it costs nothing otherwise. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import "./fold.css";

interface FoldProps {
  title: string;
  /** At the far end of the line. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Fold({ title, aside, children }: FoldProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span>{title}</span> <span class="quiet">{aside}</span>
      </summary>
      {isOpen && children}
    </details>
  );
}
