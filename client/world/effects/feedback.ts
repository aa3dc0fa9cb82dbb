/** The effects and sounds that answer acts and mark what animals do. Only what is on screen is heard. */
import type { SoundName } from "../../../assets/catalogue.ts";
import type { TargetKey } from "../../../shared/content/powers.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import type { Act } from "../../../shared/protocol/acts.ts";
import { playSound } from "../../audio/sounds.ts";
import type { Frame } from "../frame.ts";
import { clamp } from "../maths.ts";
import type { Happening, Track } from "../things/animal-tracks.ts";
import type { Point } from "../world-view.ts";
import { BURSTS, Particles, type Burst } from "./particles.ts";

const ADDING: Record<TargetKey, { burst: Burst; sound: SoundName }> = {
  plant: { burst: BURSTS.leaves, sound: "addPlant" },
  water: { burst: BURSTS.splash, sound: "addWater" },
  spring: { burst: BURSTS.splash, sound: "addWater" },
  land: { burst: BURSTS.earth, sound: "remove" },
  rabbit: { burst: BURSTS.sparkle, sound: "addRabbit" },
  wolf: { burst: BURSTS.sparkle, sound: "addWolf" },
  fox: { burst: BURSTS.sparkle, sound: "addWolf" },
  hawk: { burst: BURSTS.sparkle, sound: "addWolf" },
};

/** The least time before a sound repeats, so that a stroke is not a rattle and a boom is not a din. */
const QUIET_MS: Partial<Record<SoundName, number>> = { birth: 5000, bite: 1800, howl: 55_000 };
const USUAL_QUIET_MS = 170;
const WILDLIFE_SOUND_ZOOM = 0.6;

export class Feedback {
  readonly particles = new Particles();
  readonly #silent: boolean;
  readonly #playedMs = new Map<string, number>();

  constructor(silent: boolean) {
    this.#silent = silent;
  }

  showAct(frame: Frame, act: Act, isMine: boolean): void {
    const { power, target, radius } = act;
    const count = Math.round(clamp(4 + radius * 2, 5, 22));
    const volume = isMine ? 1 : 0.4;
    if (power === "add") {
      this.particles.emitRing(frame, act, radius * 0.4, radius * 1.15, ADDING[target].burst.tint);
      this.particles.emit(frame, ADDING[target].burst, act, radius * 0.8, count);
      this.#play(frame, ADDING[target].sound, act, volume);
    } else {
      this.particles.emitRing(frame, act, radius, radius * 0.3, BURSTS.earth.tint);
      this.particles.emit(frame, BURSTS.earth, act, radius * 0.8, Math.ceil(count / 2));
      this.#play(frame, target === "water" ? "drain" : "remove", act, volume);
    }
  }

  showHappening(frame: Frame, happening: Happening, track: Track): void {
    if (!frame.unhurried) return;
    const isAudible = frame.camera.zoom >= WILDLIFE_SOUND_ZOOM;
    if (happening === "born") {
      this.particles.emit(frame, BURSTS.sparkle, track, 0, 1);
      if (isAudible) this.#play(frame, "birth", track, 0.35);
    } else if (happening === "bit") {
      this.particles.emit(frame, BURSTS.fur, track, 0.3, 5);
      if (isAudible) this.#play(frame, "bite", track, 0.5);
    } else {
      this.particles.emit(frame, BURSTS.dust, track, 0, 4);
    }
  }

  /** Now and then, at night, a hunter in view howls. */
  offerHowl(frame: Frame, tracks: Iterable<Track>): void {
    if (frame.paused || !frame.unhurried || this.#isResting(frame, "howl", 0.4)) return;
    for (const track of tracks) {
      const { kind, state } = track.view;
      if (SPECIES[kind].prey.length > 0 && state !== State.dead) this.#play(frame, "howl", track, 0.4);
    }
  }

  /** Loud and quiet rest separately, so that another player's stroke cannot silence this player's click. */
  #isResting({ nowMs }: Frame, sound: SoundName, volume: number): boolean {
    return nowMs - (this.#playedMs.get(`${sound} ${volume}`) ?? -Infinity) < (QUIET_MS[sound] ?? USUAL_QUIET_MS);
  }

  #play(frame: Frame, sound: SoundName, place: Point, volume: number): void {
    if (this.#silent || this.#isResting(frame, sound, volume)) return;
    const { camera } = frame;
    const { x, y } = camera.toScreen(place.x, place.y);
    if (x < 0 || y < 0 || x > camera.widthPx || y > camera.heightPx) return;
    this.#playedMs.set(`${sound} ${volume}`, frame.nowMs);
    playSound(sound, { volume, pan: (x / camera.widthPx - 0.5) * 1.2 });
  }
}
