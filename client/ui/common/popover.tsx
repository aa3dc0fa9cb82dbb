/** A titled card that a button opens by its id. The browser closes it on Esc or a click elsewhere. */
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { IconButton } from "./icon-button.tsx";

interface PopoverProps {
  id: string;
  title: string;
  children: ComponentChildren;
}

export function Popover({ id, title, children }: PopoverProps): VNode {
  return (
    <div id={id} class="panel popover" popover="auto" role="dialog" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" toggles={id} />
      </header>
      {children}
    </div>
  );
}
