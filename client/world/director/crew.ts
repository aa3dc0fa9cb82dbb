/** One spell of directing: shows the director each patch, and moves the camera to its shots. */
import type { WorldEvent } from "../../../shared/protocol/census.ts";
import { MAX_VIEWED_CHUNKS } from "../../../shared/protocol/presence.ts";
import type { Clock, WorldLink } from "../../net/world-link.ts";
import type { Camera } from "../camera/camera.ts";
import { Dolly } from "../camera/dolly.ts";
import { clamp } from "../maths.ts";
import { plantDotsOf } from "../plant-dots.ts";
import { Director } from "./director.ts";
import { chunksRound, chunksToScout } from "./scouting.ts";
import type { Story } from "./story.ts";

type Source = Pick<WorldLink, "info" | "clock" | "chunks" | "overview">;

/** With no patch for this long, as in an empty world, the director is asked anyway. */
const LONGEST_SILENCE_MS = 500;
const SCOUTING_MS = 2000;
/** At the start, the chunks round the camera get this long to arrive, so that the first shot can be of an animal. */
const LOOK_ROUND_MS = 500;

function paceOf({ paused, speed, measuredSpeed }: Clock): number {
  if (paused) return 0;
  return measuredSpeed > 0 ? measuredSpeed : speed === "fastest" ? Infinity : speed;
}

export class Crew {
  readonly #link: Source;
  readonly #camera: Camera;
  readonly #director: Director;
  readonly #dolly: Dolly;
  readonly #startMs: number;
  #lookedMs: number;
  #filmedMs: number;
  #filmed: Story | null = null;
  #scoutedAtMs = -Infinity;
  #scouted: number[] = [];

  constructor(link: Source, camera: Camera, nowMs: number) {
    this.#startMs = this.#lookedMs = this.#filmedMs = nowMs;
    this.#link = link;
    this.#camera = camera;
    this.#director = new Director({ ...link.info, projection: camera.projection });
    this.#dolly = new Dolly(camera);
  }

  get story(): Story | null {
    return this.#director.story;
  }

  hear(event: WorldEvent): void {
    if (event.type === "immigration") this.#director.announce(event);
  }

  /** At every patch, drawn or not, so that a slow screen misses no outcome. */
  look(nowMs: number): void {
    const { clock, chunks, overview } = this.#link;
    if (nowMs - this.#startMs < LOOK_ROUND_MS) return;
    const animals = [...chunks.values()].flatMap((chunk) => chunk.animals);
    const sighting = {
      tick: clock.peek().tick,
      animals,
      animalDots: overview.animals,
      plantDots: plantDotsOf(overview),
    };
    this.#director.see(sighting, nowMs - this.#lookedMs, paceOf(clock.peek()), this.#camera.centre);
    this.#lookedMs = nowMs;
  }

  /** At every frame. It keeps real time, so that the camera keeps up however few the frames. */
  film(nowMs: number, calm: boolean): void {
    if (nowMs - this.#lookedMs >= LONGEST_SILENCE_MS) this.look(nowMs);
    const elapsedMs = nowMs - this.#filmedMs;
    const isNewShot = this.story !== this.#filmed;
    this.#filmedMs = nowMs;
    this.#filmed = this.story;
    if (!this.story) return;

    const pace = paceOf(this.#link.clock.peek());
    const { place, radiusTiles, subject } = this.story.shot;
    // A faster world needs more room round whatever runs in it.
    const radius = radiusTiles + (subject === undefined ? 0 : 2 * clamp(pace, 1, 6) - 2);
    if (calm) this.#dolly.cut(place, radius, isNewShot);
    else this.#dolly.glide(place, radius, elapsedMs);
  }

  /** The chunks that the picture needs, then those of the subjects, then a few in which to look for the next shot. */
  widen(needed: readonly number[]): number[] {
    const { field, story } = this.#director;
    if (story && this.#filmedMs - this.#scoutedAtMs >= SCOUTING_MS) {
      this.#scouted = chunksToScout(field, story.shot.place, needed);
      this.#scoutedAtMs = this.#filmedMs;
    }
    const round = story ? chunksRound(field.world, story.shot.place) : [];
    return [...new Set([...round, ...needed, ...this.#scouted])].slice(0, MAX_VIEWED_CHUNKS);
  }
}
