/** The effects and sounds that answer acts and mark what animals do. */
import type { AnimalSound, SoundName } from "../../../assets/catalogue.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import type { Act } from "../../../shared/protocol/acts.ts";
import type { Selection } from "../../../shared/protocol/inspection.ts";
import { playSound } from "../../audio/sounds.ts";
import type { Frame } from "../frame.ts";
import { clamp, mix, smoothstep } from "../maths.ts";
import type { Track } from "../things/animal-tracks.ts";
import type { Happening } from "../things/happenings.ts";
import { answerTo, VOICES } from "./answers.ts";
import { placeSound } from "./earshot.ts";
import { BURSTS, Particles } from "./particles.ts";
import { REACTIONS } from "./reactions.ts";
import { Signals } from "./signals.ts";

/** Another player's acts are fainter and rest longer, so that their stroke leaves gaps for this player's click. */
const OTHERS = { volume: 0.5, restMs: 600, reach: 1.5 };
const OWN_REST_MS = 170;
/** Where 1 is the screen's edge. */
const REACH = { usual: 1.1, howl: 2.2 };
const BETWEEN_CALLS_MS = 22_000;
const CALL_RETRY_MS = 700;

export class Feedback {
  selection: Selection | null = null;
  readonly #particles = new Particles();
  readonly #signals = new Signals();
  readonly #silent: boolean;
  readonly #actHeardMs = { own: -Infinity, others: -Infinity };
  #nextCallMs = 0;

  constructor(silent: boolean) {
    this.#silent = silent;
  }

  draw(frame: Frame): void {
    this.#signals.draw(frame);
    this.#particles.draw(frame);
  }

  showAct(frame: Frame, act: Act, isMine: boolean): void {
    const { radius } = act;
    const { burst, sound, shrinks } = answerTo(act);
    const count = Math.round(clamp(4 + radius * 2, 5, 22));
    if (shrinks) this.#particles.emitRing(frame, act, radius, radius * 0.3, burst.tint);
    else this.#particles.emitRing(frame, act, radius * 0.4, radius * 1.15, burst.tint);
    const spreadTiles = act.target === "spring" ? 0.3 : radius * 0.8;
    this.#particles.emit(frame, burst, act, spreadTiles, shrinks ? Math.ceil(count / 2) : count);
    this.#playAct(frame, sound, act, isMine);
  }

  showHappening(frame: Frame, happening: Happening, track: Track): void {
    const { sound, leastZoom, burst, count = 0 } = REACTIONS[happening];
    if (!frame.unhurried || frame.camera.zoom < leastZoom) return;
    const { view } = track;
    const { alarmTiles, howlTiles } = SPECIES[view.kind].ways;
    const isBird = frame.art.wings[view.kind] !== null;
    // At the view's place, since a diving bird is still shown some way short of it.
    if (burst) this.#particles.emit(frame, view.altitude > 1 ? BURSTS.feathers : burst, view, 0.3, count);
    if (happening === "bit" && isBird) this.#showStrike(frame, track);
    if (happening === "alarmed" && hear(frame, track, 1).volume > 0)
      this.#signals.emit(frame, "alarm", view, alarmTiles);
    if (happening === "howled") this.#signals.emit(frame, "howl", view, howlTiles);
    if (sound) this.#playAnimal(frame, sound, track);
  }

  #showStrike(frame: Frame, { view }: Track): void {
    this.#particles.emit(frame, BURSTS.feathers, view, 0.2, 6);
    this.#particles.emit(frame, BURSTS.sweep, view, 0.2, 6);
    this.#particles.emitRing(frame, view, 0.3, 1.8, BURSTS.dust.tint);
  }

  /** Now and then an animal in view calls, if it is the time of day for it. Where howls mean something, none is made up. */
  offerCalls(frame: Frame, tracks: Iterable<Track>, hasRealHowls: boolean): void {
    if (frame.paused || !frame.unhurried || frame.nowMs < this.#nextCallMs) return;
    this.#nextCallMs = frame.nowMs + CALL_RETRY_MS;
    const isNight = frame.darkness > 0.7;
    for (const track of tracks) {
      const { look, ways } = SPECIES[track.view.kind];
      const { call } = VOICES[look.figure];
      const isFree = track.view.state === State.idle || track.view.state === State.wander;
      if (call?.atNight !== isNight || !isFree || (hasRealHowls && ways.howlTiles > 0)) continue;
      if (!this.#playAnimal(frame, call.sound, track)) continue;
      track.calledMs = frame.nowMs;
      this.#nextCallMs = frame.nowMs + BETWEEN_CALLS_MS;
      return;
    }
  }

  /** Returns whether it was played. */
  #playAnimal(frame: Frame, sound: AnimalSound, track: Track): boolean {
    if (this.#silent) return false;
    const { volume, pan } = hear(frame, track, sound === "howl" ? REACH.howl : REACH.usual);
    const nearness = mix(0.4, 1, smoothstep(0.3, 1.6, frame.camera.zoom));
    const isWatched = this.selection?.type === "animal" && this.selection.id === track.view.id;
    // The small are shriller.
    const pitch = clamp((1.2 / track.view.size) ** 0.3, 0.85, 1.25);
    return playSound(sound, { volume: volume * (isWatched ? 1 : nearness), pan, pitch, isWatched });
  }

  #playAct({ camera, nowMs }: Frame, sound: SoundName, { x, y }: Act, isMine: boolean): void {
    const whose = isMine ? "own" : "others";
    if (this.#silent || nowMs - this.#actHeardMs[whose] < (isMine ? OWN_REST_MS : OTHERS.restMs)) return;
    const { volume, pan } = placeSound(camera, camera.toScreen(x, y), OTHERS.reach);
    if (playSound(sound, { volume: isMine ? 1 : volume * OTHERS.volume, pan })) this.#actHeardMs[whose] = nowMs;
  }
}

function hear({ camera }: Frame, { x, y, altitude }: Track, reach: number): { volume: number; pan: number } {
  return placeSound(camera, camera.toScreen(x, y, altitude), reach);
}
