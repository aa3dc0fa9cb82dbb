/** The chat as one player has it: what they are typing, what is on its way, and what they have not read. */
import { signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { MAX_CHAT_LENGTH, MAX_CHAT_LINES } from "../../../shared/content/limits.ts";
import type { ChatLine } from "../../../shared/protocol/messages.ts";
import { cleanName } from "../../../shared/protocol/names.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { stopAll } from "../common/stop-all.ts";

const PREVIEW_MS = 6000;

type ChatLink = Pick<WorldLink, "chat" | "players" | "status" | "say" | "on">;

export class Conversation {
  readonly draft: Signal<string> = signal("");
  readonly unread: Signal<number> = signal(0);
  /** The latest unread line, for a few seconds. */
  readonly preview: Signal<ChatLine | null> = signal(null);
  readonly #link: ChatLink;
  /** Sent, and not yet heard back. */
  #unconfirmed: string[] = [];
  /** What was last put back at the start of the draft, so that a further line goes after it. */
  #takenBack = "";
  #previewTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(link: ChatLink) {
    this.#link = link;
  }

  /** False when there was nothing to send. */
  send(): boolean {
    const text = this.draft.peek().trim();
    if (cleanName(text, MAX_CHAT_LENGTH) === "") return false;
    this.draft.value = "";
    this.#takenBack = "";
    this.#unconfirmed.push(text);
    this.#link.say(text);
    return true;
  }

  /** Returns a function that stops it. */
  follow(isReading: ReadonlySignal<boolean>): () => void {
    const { chat, status } = this.#link;
    let lastId = chat.peek().at(-1)?.id ?? -1;
    return stopAll(
      chat.subscribe((lines) => {
        for (const line of lines) if (line.id > lastId) this.#hear(line, isReading.peek());
        lastId = lines.at(-1)?.id ?? lastId;
      }),
      isReading.subscribe((reading) => reading && this.#markRead()),
      // The server answers in order, so a refusal is of the oldest line on its way.
      this.#link.on("refusal", () => this.#takeBack(1)),
      status.subscribe(({ type }) => type !== "connected" && this.#takeBack(Infinity)),
      () => clearTimeout(this.#previewTimer),
    );
  }

  #hear(line: ChatLine, isReading: boolean): void {
    if (this.#link.players.peek().some(({ id, isMe }) => isMe && id === line.playerId)) {
      this.#unconfirmed.shift();
    } else if (!isReading) {
      this.unread.value = Math.min(MAX_CHAT_LINES, this.unread.peek() + 1);
      this.preview.value = line;
      clearTimeout(this.#previewTimer);
      this.#previewTimer = setTimeout(() => (this.preview.value = null), PREVIEW_MS);
    }
  }

  #markRead(): void {
    this.unread.value = 0;
    this.preview.value = null;
  }

  #takeBack(count: number): void {
    const lines = this.#unconfirmed.splice(0, count);
    if (lines.length === 0) return;
    const draft = this.draft.peek();
    const earlier = draft.startsWith(this.#takenBack) ? this.#takenBack : "";
    this.#takenBack = [earlier, ...lines].join(" ").trim();
    this.draft.value = `${this.#takenBack} ${draft.slice(earlier.length).trim()}`.trim();
  }
}
