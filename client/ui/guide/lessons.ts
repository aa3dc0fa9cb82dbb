/** The lessons of the first five minutes, and the hint that each gives. One that cannot be followed just now is passed over. */
import type { Counts } from "../../../shared/protocol/census.ts";
import type { Tool } from "../tools/tools.ts";

export const LESSONS = [
  "pond",
  "meet",
  "follow",
  "wolves",
  "corpse",
  "haste",
  "evolution",
  "history",
  "whatIf",
  "invite",
] as const;
export type Lesson = (typeof LESSONS)[number];

export type HintedControl = Tool | "follow" | "fastest" | "history" | "whatIf" | "invite";

export interface Situation {
  tool: Tool;
  allowed: readonly Tool[];
  counts: Pick<Counts, "rabbit" | "wolf">;
  /** The living animal whose card is open. */
  selectedName: string | null;
  isCorpseNear: boolean;
  mayControlTime: boolean;
  isFast: boolean;
  evolves: boolean;
  isTouch: boolean;
}

export interface Hint {
  lesson: Lesson;
  text: string;
  control?: HintedControl;
  /** What "Show me" goes to. */
  sight?: "rabbit" | "wolf" | "corpse";
}

const HINTS: Record<Lesson, (situation: Situation, click: string) => Omit<Hint, "lesson"> | null> = {
  pond: ({ tool }) => (tool === "water" ? { text: "Drag to make a pond" } : null),
  meet({ tool, counts }, click) {
    if (counts.rabbit === 0) return null;
    return tool === "inspect"
      ? { text: `${click} a rabbit to meet it`, sight: "rabbit" }
      : { text: "Rabbits drink at ponds. Choose Inspect to meet one", control: "inspect" };
  },
  follow: ({ selectedName }) =>
    selectedName === null ? null : { text: `Choose Follow to stay with ${selectedName}`, control: "follow" },
  wolves({ tool, allowed, counts, isTouch }, click) {
    if (counts.rabbit === 0 || !allowed.includes("wolf")) return null;
    return tool === "wolf"
      ? { text: `${click} near the rabbits to drop in wolves` }
      : { text: `Too many rabbits${isTouch ? "" : " on the chart"}? Choose Wolf`, control: "wolf" };
  },
  corpse({ isCorpseNear, counts }) {
    if (isCorpseNear) return { text: "Something has died. Inspect it to learn how", sight: "corpse" };
    return counts.wolf > 0 && counts.rabbit > 0
      ? { text: "Hungry wolves hunt. Watch for a chase", sight: "wolf" }
      : null;
  },
  haste: ({ mayControlTime, evolves, counts }) =>
    mayControlTime && evolves && counts.rabbit > 0
      ? { text: "Evolution takes generations. Fast-forward to see it", control: "fastest" }
      : null,
  evolution: ({ isFast, evolves, counts }) =>
    isFast && evolves && counts.rabbit > 0 ? { text: "Let it run. You will be told when a species changes" } : null,
  history: ({ counts }, click) =>
    counts.rabbit + counts.wolf > 0
      ? { text: `Open History, and ${click.toLowerCase()} a dip to learn its cause`, control: "history" }
      : null,
  whatIf: ({ counts }) =>
    counts.rabbit + counts.wolf > 0
      ? { text: "Did you cause that? Open What if? to rewind, or to compare", control: "whatIf" }
      : null,
  invite: ({ counts }) =>
    counts.rabbit + counts.wolf > 0
      ? { text: "Invite a friend. This world will still be here tomorrow", control: "invite" }
      : null,
};

export function hintFor(learnt: readonly string[], situation: Situation): Hint | null {
  for (const lesson of LESSONS) {
    const hint = learnt.includes(lesson) ? null : HINTS[lesson](situation, situation.isTouch ? "Tap" : "Click");
    if (hint) return { lesson, ...hint };
  }
  return null;
}
