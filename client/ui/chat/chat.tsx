/** The chat's lines and its field, and the glimpse of a new line that shows while it is closed. */
import { SendHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_CHAT_LENGTH } from "../../../shared/content/limits.ts";
import type { ChatLine } from "../../../shared/protocol/messages.ts";
import { seatColour } from "../../player-colours.ts";
import { Scroller } from "../common/scroller.tsx";
import type { SessionProps } from "../play/session.ts";
import { CHAT_FIELD_ID } from "./use-chat-key.ts";
import "./chat.css";

/** Somebody who has scrolled further up than this is reading, and is not pulled down by a new line. */
const NEAR_END_PX = 24;
const WARN_WITH_CHARACTERS_LEFT = 40;

export function Chat({ session }: SessionProps): VNode {
  const lines = session.link.chat.value;
  const denial = session.link.access.value.denials.chat;
  const box = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [lines]);

  return (
    <>
      <Scroller
        label="Chat lines"
        role="log"
        boxRef={box}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
          (isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX)
        }
      >
        {lines.length === 0 && <p class="chat-line quiet">Nothing has been said. Chat is not saved.</p>}
        {lines.map((line) => (
          <Line key={line.id} line={line} />
        ))}
      </Scroller>
      {denial === null ? <ChatForm session={session} /> : <p class="chat-form quiet">{denial}</p>}
    </>
  );
}

export function ChatPreview({ session: { conversation } }: SessionProps): VNode {
  const line = conversation.preview.value;
  return (
    <div class="chat-preview" aria-live="polite">
      {line && <Line line={line} />}
    </div>
  );
}

function Line({ line: { playerName, seat, text } }: { line: ChatLine }): VNode {
  return (
    <p class="chat-line">
      <strong style={{ color: seatColour(seat) }}>
        <bdi>{playerName}</bdi>:
      </strong>{" "}
      <bdi>{text}</bdi>
    </p>
  );
}

function ChatForm({ session: { conversation, journal } }: SessionProps): VNode {
  const { draft } = conversation;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // On a phone the focus would raise the keyboard over somebody who came only to read.
    if (!matchMedia("(pointer: coarse)").matches) field.current?.focus();
  }, []);
  const charactersLeft = MAX_CHAT_LENGTH - draft.value.length;

  function submit(event: Event): void {
    event.preventDefault();
    // Enter with nothing to send hands the keys back to the world.
    if (conversation.send()) field.current?.focus();
    else field.current?.blur();
  }

  return (
    <form class="chat-form" onSubmit={submit}>
      <input
        ref={field}
        id={CHAT_FIELD_ID}
        class="text-input"
        aria-label="Message"
        placeholder="Say something"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MAX_CHAT_LENGTH}
        value={draft.value}
        onInput={(event) => (draft.value = event.currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === "Escape" && !isComposing && (journal.value = null)}
      />
      {charactersLeft <= WARN_WITH_CHARACTERS_LEFT && <span class="quiet">{charactersLeft} left</span>}
      <button type="submit" class="button icon" aria-label="Send" title="Send (Enter)">
        <SendHorizontal size={17} />
      </button>
    </form>
  );
}
