/** The few notices on show. One with the same key replaces its forerunner, so nothing piles up. */
import { signal, type Signal } from "@preact/signals";
import type { SoundName } from "../../../assets/catalogue.ts";

/** The kinds of chronicle entry that make a notice. */
export const NEWS_KINDS = [
  "extinction",
  "warning",
  "recovery",
  "immigration",
  "storage",
  "rules",
  "branch",
  "boom",
  "crash",
  "record",
  "trait",
  "newPlants",
  "lostPlants",
] as const;
export type NewsKind = (typeof NEWS_KINDS)[number];
export type NoticeKind = NewsKind | "role" | "arrival" | "tip";

export interface Notice {
  key: string;
  kind: NoticeKind;
  text: string;
  /** The part of the text to stress. */
  highlight?: string;
  /** Takes the camera to where it happened, or opens the tree of life or the history. */
  show?: () => void;
}

const MAX_NOTICES = 4;

/** When the board is full, the kind with the shortest life gives way. */
const KINDS: Record<NoticeKind, { lifeMs: number; sound: SoundName | null }> = {
  extinction: { lifeMs: 20_000, sound: "notice" },
  warning: { lifeMs: 20_000, sound: "notice" },
  recovery: { lifeMs: 10_000, sound: null },
  immigration: { lifeMs: 20_000, sound: "notice" },
  storage: { lifeMs: 20_000, sound: "notice" },
  role: { lifeMs: 15_000, sound: "notice" },
  branch: { lifeMs: 10_000, sound: "notice" },
  rules: { lifeMs: 10_000, sound: null },
  boom: { lifeMs: 10_000, sound: null },
  crash: { lifeMs: 10_000, sound: null },
  record: { lifeMs: 10_000, sound: null },
  trait: { lifeMs: 12_000, sound: null },
  newPlants: { lifeMs: 12_000, sound: null },
  lostPlants: { lifeMs: 10_000, sound: null },
  tip: { lifeMs: 8000, sound: null },
  arrival: { lifeMs: 6000, sound: "join" },
};

export class NoticeBoard {
  readonly notices: Signal<readonly Notice[]> = signal([]);
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();
  readonly #play: (sound: SoundName) => void;

  constructor(play: (sound: SoundName) => void) {
    this.#play = play;
  }

  post(notice: Notice): void {
    const shown = this.notices.peek();
    if (shown.some(({ key }) => key === notice.key)) {
      this.notices.value = shown.map((each) => (each.key === notice.key ? notice : each));
    } else {
      if (shown.length >= MAX_NOTICES) this.dismiss(shown.toSorted(byLife)[0].key);
      this.notices.value = [...this.notices.peek(), notice];
      const { sound } = KINDS[notice.kind];
      if (sound) this.#play(sound);
    }
    this.#startTimer(notice);
  }

  dismiss(key: string): void {
    if (!this.#timers.has(key)) return;
    clearTimeout(this.#timers.get(key));
    this.#timers.delete(key);
    this.notices.value = this.notices.peek().filter((notice) => notice.key !== key);
  }

  clear(): void {
    for (const { key } of this.notices.peek()) this.dismiss(key);
  }

  #startTimer(notice: Notice): void {
    clearTimeout(this.#timers.get(notice.key));
    const timer = setTimeout(() => {
      // Nobody has read a notice in a hidden tab.
      if (globalThis.document?.hidden) this.#startTimer(notice);
      else this.dismiss(notice.key);
    }, KINDS[notice.kind].lifeMs);
    this.#timers.set(notice.key, timer);
  }
}

function byLife(a: Notice, b: Notice): number {
  return KINDS[a.kind].lifeMs - KINDS[b.kind].lifeMs;
}
