/** Enter opens the chat and puts the caret in it, unless a control has the focus. */
import { useEffect } from "preact/hooks";
import type { Session } from "../play/session.ts";

export const CHAT_FIELD_ID = "chat-field";
const USES_ENTER = "a, button, input, select, textarea, summary, dialog, [popover], [role=application]";

export function useChatKey({ link, journal }: Session): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== "Enter" || event.repeat || link.settings.peek().visibility !== "private") return;
      if (event.target instanceof Element && event.target.closest(USES_ENTER)) return;
      event.preventDefault();
      journal.value = "chat";
      // A field that is not there yet takes the focus as it appears.
      document.getElementById(CHAT_FIELD_ID)?.focus();
    }
    addEventListener("keydown", onKeyDown);
    return (): void => removeEventListener("keydown", onKeyDown);
  }, [link, journal]);
}
