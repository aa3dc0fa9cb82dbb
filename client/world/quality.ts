/** How finely the world is drawn: as the player chooses, or as finely as this machine keeps up with. */
export const QUALITY_KEYS = ["auto", "best", "performance"] as const;
export type QualityKey = (typeof QUALITY_KEYS)[number];

export interface Grade {
  /** Of the canvas's pixels to CSS pixels. */
  pixelRatio: number;
  /** Fewer and larger low plants stand for the rest, as they do from afar. */
  isSparse: boolean;
}

/** Past this, more pixels cost much and show nothing. */
const MAX_PIXEL_RATIO = 3;
const LOWER_PIXEL_RATIOS = [2, 1.5, 1];

/** Under 24 frames a second is slow. A display held to 30 to save its battery is not. */
const SLOW_FRAME_MS = 42;
const QUICK_FRAME_MS = 20;
/** A verdict is the median of this much time and this many frames, so one stall or a hidden tab decides nothing. */
const WINDOW_MS = 2000;
const WINDOW_FRAMES = 7;
/** A display's refresh hides how much time is to spare, so a finer grade is simply tried, ever more rarely. */
const FIRST_RETRY_MS = 20_000;
const RETRY_GROWTH = 3;

/** From the finest that this display can show to the cheapest. */
function gradesFor(displayRatio: number): Grade[] {
  const finest = Math.min(displayRatio, MAX_PIXEL_RATIO);
  const ratios = [finest, ...LOWER_PIXEL_RATIOS.filter((ratio) => ratio < finest)];
  return [
    ...ratios.map((pixelRatio) => ({ pixelRatio, isSparse: false })),
    { pixelRatio: Math.min(1, finest), isSparse: true },
  ];
}

export class Governor {
  #displayRatio = 1;
  #grades = gradesFor(1);
  #step = 0;
  #framesMs: number[] = [];
  #quickMs = 0;
  #retryMs = FIRST_RETRY_MS;

  /** What automatic quality has given up, in words. */
  get sacrifice(): string | null {
    const { pixelRatio, isSparse } = this.#grades[this.#step];
    const isCoarse = pixelRatio < this.#grades[0].pixelRatio;
    if (isSparse) return isCoarse ? "fewer pixels and plants" : "fewer plants";
    return isCoarse ? "fewer pixels" : null;
  }

  /** A window moved to another display, or a zoomed page, starts again from the finest. */
  gradeFor(choice: QualityKey, displayRatio: number): Grade {
    if (displayRatio !== this.#displayRatio) {
      this.#displayRatio = displayRatio;
      this.#grades = gradesFor(displayRatio);
      this.#step = 0;
    }
    return this.#grades[{ auto: this.#step, best: 0, performance: this.#grades.length - 1 }[choice]];
  }

  /** Takes how long a frame at the automatic grade held up the page's loop. */
  noteFrame(frameMs: number): void {
    const frames = this.#framesMs;
    frames.push(frameMs);
    if (frames.length < WINDOW_FRAMES || frames.reduce((sum, each) => sum + each) < WINDOW_MS) return;
    this.#framesMs = [];
    const medianMs = frames.toSorted((one, other) => one - other)[frames.length >> 1];
    this.#quickMs = medianMs < QUICK_FRAME_MS ? this.#quickMs + WINDOW_MS : 0;
    if (medianMs > SLOW_FRAME_MS) this.#step = Math.min(this.#step + 1, this.#grades.length - 1);
    else if (this.#step > 0 && this.#quickMs >= this.#retryMs) {
      this.#step--;
      this.#quickMs = 0;
      this.#retryMs *= RETRY_GROWTH;
    }
  }
}
