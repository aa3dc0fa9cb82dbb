/** Chooses what to watch, and for how long. It is pure: sightings and elapsed time go in, and a shot comes out. */
import type { Point } from "../world-view.ts";
import { castEvent, castLandscape, castPortrait, hasLingered, type Shown, type Situation } from "./casting.ts";
import { Field, type Setting, type Sighting } from "./field.ts";
import { arrivalStory, type Immigration } from "./interludes.ts";
import type { Story, StoryKind } from "./story.ts";

/** In ms. After `least`, an interlude gives way to a hunt, a birth or newcomers. */
const HOLDS: Record<StoryKind, { least: number; most: number }> = {
  hunt: { least: 4000, most: 20_000 },
  birth: { least: 4000, most: 16_000 },
  arrival: { least: 7000, most: 7000 },
  portrait: { least: 2500, most: 8000 },
  landscape: { least: 3000, most: 9000 },
};
/** How long an outcome stays on screen. */
export const OUTCOME_MS = 2200;
/** Any faster, and a chase is over in a few frames: only the land is worth showing. */
const FASTEST_CLOSE_PACE = 6;
const REMEMBERED_STORIES = 8;

export class Director {
  readonly field: Field;
  story: Story | null = null;
  #heldMs = 0;
  #endedAtMs: number | null = null;
  #shown: Shown[] = [];
  #storyCount = 0;
  #newcomers: Immigration | null = null;

  constructor(world: Setting) {
    this.field = new Field(world);
  }

  announce(newcomers: Immigration): void {
    this.#newcomers = newcomers;
  }

  /** `pace` is the world's speed as a multiple of 1x. At 0 it is paused, and so is the shot. */
  see(sighting: Sighting, elapsedMs: number, pace: number, camera: Point): Story {
    const { field } = this;
    field.take(sighting);
    if (pace > 0) this.#heldMs += elapsedMs;
    if (this.#endedAtMs === null && this.story?.follow(field)) this.#endedAtMs = this.#heldMs;

    const situation = { field, camera, pace: Math.max(1, pace), shown: this.#shown };
    if (!this.story) return this.#begin(this.#cast(situation));
    const next = pace > 0 ? this.#successor(this.story, situation) : null;
    return next ? this.#begin(next) : this.story;
  }

  #successor({ kind }: Story, situation: Situation): Story | null {
    const { least, most } = HOLDS[kind];
    if (this.#heldMs < least) return null;
    const isOver = this.#endedAtMs === null ? this.#heldMs >= most : this.#heldMs - this.#endedAtMs >= OUTCOME_MS;
    if (isOver) return this.#cast(situation);
    if (kind === "hunt" || kind === "birth") return null;
    if (this.#newcomers) return this.#cast(situation);
    return situation.pace > FASTEST_CLOSE_PACE ? null : castEvent(situation);
  }

  #cast(situation: Situation): Story {
    const newcomers = this.#newcomers;
    this.#newcomers = null;
    if (newcomers) return arrivalStory(newcomers);
    const movesOn = situation.pace > FASTEST_CLOSE_PACE || hasLingered(situation, REMEMBERED_STORIES);
    const mayPose = this.story?.kind !== "portrait";
    const close = movesOn ? null : (castEvent(situation) ?? (mayPose ? castPortrait(situation) : null));
    // One wide shot is enough of a change, even if there is nowhere else to go.
    if (movesOn && situation.pace <= FASTEST_CLOSE_PACE) this.#shown = this.#shown.slice(0, 2);
    return close ?? castLandscape(situation, this.#storyCount);
  }

  #begin(story: Story): Story {
    const { place, subject } = story.shot;
    this.#shown = [{ kind: story.kind, place, subject }, ...this.#shown].slice(0, REMEMBERED_STORIES);
    this.#storyCount++;
    this.#heldMs = 0;
    this.#endedAtMs = null;
    this.story = story;
    return story;
  }
}
