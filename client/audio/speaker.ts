/** The built sounds, played through howler. Importing this module downloads howler, so it is imported late. */
import { Howl, Howler } from "howler";
import bank from "virtual:sounds";
import type { LoopName, SoundName } from "../../assets/catalogue.ts";

/** A loop's volume and pan move in steps this small, so that most frames change nothing. */
const STEPS = 400;

interface Loop {
  howl: Howl;
  id?: number;
  volume: number;
  pan: number;
}

export class Speaker {
  readonly #effects: Howl;
  readonly #loops = new Map<LoopName, Loop>();

  constructor() {
    // Howler holds back what is played while it is locked or suspended, then lets it all out at once.
    Howler.autoUnlock = false;
    Howler.autoSuspend = false;
    this.#effects = new Howl({ src: bank.effectsUrl, format: ["mp3"], sprite: bank.effects });
    if (Howler.usingWebAudio) limitOutput();
  }

  /** Call during a gesture: some browsers let sound start at no other time. */
  wake(): void {
    if (Howler.usingWebAudio && Howler.ctx.state !== "running") Howler.ctx.resume().catch(() => undefined);
  }

  /** Plays at once or not at all. Returns how many milliseconds it will last, or 0. */
  play(name: SoundName, volume: number, pan: number, rate: number): number {
    if (!canPlayNow(this.#effects)) return 0;
    const id = this.#effects.play(name);
    this.#effects.volume(volume, id);
    this.#effects.rate(rate, id);
    this.#effects.stereo(pan, id);
    return bank.effects[name][1] / rate;
  }

  setSilent(isSilent: boolean): void {
    Howler.mute(isSilent);
  }

  /** A loop is downloaded when first it is wanted. */
  setLoop(name: LoopName, exactVolume: number, exactPan: number): void {
    const [volume, pan] = [exactVolume, exactPan].map((value) => Math.round(value * STEPS) / STEPS);
    const loop = this.#loops.get(name) ?? (volume > 0 ? this.#load(name) : undefined);
    if (!loop) return;
    loop.id ??= canPlayNow(loop.howl) ? loop.howl.play(name) : undefined;
    if (loop.id === undefined) return;
    if (volume !== loop.volume) loop.howl.volume((loop.volume = volume), loop.id);
    if (pan !== loop.pan) loop.howl.stereo((loop.pan = pan), loop.id);
  }

  #load(name: LoopName): Loop {
    const sprite = { [name]: [...bank.loops[name], true] satisfies [number, number, boolean] };
    const loop = { howl: new Howl({ src: bank[`${name}Url`], format: ["mp3"], sprite, volume: 0 }), volume: 0, pan: 0 };
    this.#loops.set(name, loop);
    return loop;
  }
}

/** A compressor also lifts whatever is under its threshold, here by about 7 dB. */
function limitOutput(): void {
  const { ctx, masterGain } = Howler;
  const limiter = ctx.createDynamicsCompressor();
  limiter.threshold.value = -14;
  limiter.knee.value = 4;
  limiter.ratio.value = 16;
  masterGain.disconnect();
  masterGain.connect(limiter);
  limiter.connect(ctx.destination);
}

function canPlayNow(howl: Howl): boolean {
  return howl.state() === "loaded" && Howler.usingWebAudio && Howler.ctx.state === "running";
}
