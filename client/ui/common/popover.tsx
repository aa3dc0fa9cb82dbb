/** A titled card that a button opens by its id. The browser closes it on Esc or a click elsewhere. */
import { useSignal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { IconButton } from "./icon-button.tsx";
import "./popover.css";

interface PopoverProps {
  id: string;
  title: string;
  /** Its contents exist only while it is open, so they cost nothing otherwise. They cannot take `autofocus`. */
  lazy?: boolean;
  children: ComponentChildren;
}

export function Popover({ id, title, lazy, children }: PopoverProps): VNode {
  const isOpen = useSignal(false);
  return (
    <div
      id={id}
      class="panel popover"
      popover="auto"
      role="dialog"
      aria-label={title}
      onBeforeToggle={({ newState, currentTarget }) => {
        // A field saves when it loses the focus, which must come before it leaves the page.
        if (newState === "closed") currentTarget.querySelector<HTMLElement>("input:focus")?.blur();
        isOpen.value = newState === "open";
      }}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" toggles={id} />
      </header>
      {(!lazy || isOpen.value) && children}
    </div>
  );
}
