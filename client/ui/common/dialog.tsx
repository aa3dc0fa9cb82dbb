/** A modal card, open for as long as it is on the page. Closing goes through the browser, which gives the focus back. */
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./icon-button.tsx";
import "./dialog.css";

interface DialogProps {
  title: ComponentChildren;
  /** The class that styles what is in it. */
  look: string;
  onClose: () => void;
  children: (close: () => void) => ComponentChildren;
}

export function Dialog({ title, look, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={`panel dialog ${look}`} aria-labelledby={titleId} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={close} />
      </div>
      {children(close)}
    </dialog>
  );
}
