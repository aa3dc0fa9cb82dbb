/** The effects and sounds that answer acts and mark what animals do. Only what is on screen is heard. */
import type { SoundName } from "../../../assets/catalogue.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import type { Act } from "../../../shared/protocol/acts.ts";
import { playSound } from "../../audio/sounds.ts";
import type { Place } from "../camera/projection.ts";
import type { Frame } from "../frame.ts";
import { clamp } from "../maths.ts";
import type { Happening, Track } from "../things/animal-tracks.ts";
import { answerTo, VOICES } from "./answers.ts";
import { BURSTS, Particles } from "./particles.ts";

/** The least time before a sound repeats, so that a stroke is not a rattle and a boom is not a din. */
const QUIET_MS: Partial<Record<SoundName, number>> = {
  birth: 5000,
  bite: 1800,
  dive: 3000,
  howl: 55_000,
  bark: 47_000,
  scream: 41_000,
};
const USUAL_QUIET_MS = 170;
const BETWEEN_CALLS_MS = 14_000;
const CALL_RETRY_MS = 700;
const WILDLIFE_SOUND_ZOOM = 0.6;

export class Feedback {
  readonly particles = new Particles();
  readonly #silent: boolean;
  readonly #playedMs = new Map<string, number>();
  #nextCallMs = 0;

  constructor(silent: boolean) {
    this.#silent = silent;
  }

  showAct(frame: Frame, act: Act, isMine: boolean): void {
    const { radius } = act;
    const { burst, sound, shrinks } = answerTo(act);
    const count = Math.round(clamp(4 + radius * 2, 5, 22));
    if (shrinks) this.particles.emitRing(frame, act, radius, radius * 0.3, burst.tint);
    else this.particles.emitRing(frame, act, radius * 0.4, radius * 1.15, burst.tint);
    const spreadTiles = act.target === "spring" ? 0.3 : radius * 0.8;
    this.particles.emit(frame, burst, act, spreadTiles, shrinks ? Math.ceil(count / 2) : count);
    this.#play(frame, sound, act, isMine ? 1 : 0.4);
  }

  showHappening(frame: Frame, happening: Happening, track: Track): void {
    if (!frame.unhurried) return;
    const isAudible = frame.camera.zoom >= WILDLIFE_SOUND_ZOOM;
    if (happening === "born") {
      this.particles.emit(frame, BURSTS.sparkle, track, 0, 1);
      if (isAudible) this.#play(frame, "birth", track, 0.35);
    } else if (happening === "dived") {
      if (isAudible) this.#play(frame, "dive", track, 0.55);
    } else if (happening === "bit") {
      this.#showBite(frame, track);
      if (isAudible) this.#play(frame, "bite", track, 0.5);
    } else {
      this.particles.emit(frame, track.altitude > 0 ? BURSTS.feathers : BURSTS.dust, track, 0, 4);
    }
  }

  /** Where the hunter is about to be: a diving bird is still shown some way short of it. */
  #showBite(frame: Frame, { view }: Track): void {
    this.particles.emit(frame, BURSTS.fur, view, 0.3, 5);
    if (!frame.art.wings[view.kind]) return;
    this.particles.emit(frame, BURSTS.feathers, view, 0.2, 6);
    this.particles.emit(frame, BURSTS.sweep, view, 0.2, 6);
    this.particles.emitRing(frame, view, 0.3, 1.8, BURSTS.dust.tint);
  }

  /** Now and then an animal in view calls, if it is the time of day for it. */
  offerCalls(frame: Frame, tracks: Iterable<Track>): void {
    if (frame.paused || !frame.unhurried || frame.nowMs < this.#nextCallMs) return;
    this.#nextCallMs = frame.nowMs + CALL_RETRY_MS;
    const isNight = frame.darkness > 0.7;
    for (const track of tracks) {
      const { call } = VOICES[SPECIES[track.view.kind].look.figure];
      if (call?.atNight !== isNight || track.view.state === State.dead) continue;
      if (!this.#play(frame, call.sound, track, 0.4)) continue;
      this.#nextCallMs = frame.nowMs + BETWEEN_CALLS_MS;
      return;
    }
  }

  /** Loud and quiet rest separately, so that another player's stroke cannot silence this player's click. */
  #isResting({ nowMs }: Frame, sound: SoundName, volume: number): boolean {
    return nowMs - (this.#playedMs.get(`${sound} ${volume}`) ?? -Infinity) < (QUIET_MS[sound] ?? USUAL_QUIET_MS);
  }

  /** Returns whether it was played. */
  #play(frame: Frame, sound: SoundName, place: Place, volume: number): boolean {
    if (this.#silent || this.#isResting(frame, sound, volume)) return false;
    const { camera } = frame;
    const { x, y } = camera.toScreen(place.x, place.y, place.altitude);
    if (x < 0 || y < 0 || x > camera.widthPx || y > camera.heightPx) return false;
    this.#playedMs.set(`${sound} ${volume}`, frame.nowMs);
    playSound(sound, { volume, pan: (x / camera.widthPx - 0.5) * 1.2 });
    return true;
  }
}
