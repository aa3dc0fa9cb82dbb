/** The last lines of a world's chat. They are never stored, and go when the world is put away. */
import { MAX_CHAT_LINES } from "../../shared/content/limits.ts";
import type { ChatLine, Speaker } from "../../shared/protocol/messages.ts";

export class ChatLog {
  lines: readonly ChatLine[] = [];
  /** From the clock, so that a line said after a restart is still newer than any that a page has seen. */
  #lastId = Date.now();

  add(speaker: Speaker, text: string): ChatLine {
    const line = { id: ++this.#lastId, ...speaker, text };
    this.lines = [...this.lines, line].slice(-MAX_CHAT_LINES);
    return line;
  }
}
