/** The built sounds, played through howler. Importing this module downloads howler, so it is imported late. */
import { Howl, Howler } from "howler";
import bank from "virtual:sounds";
import type { SoundName, WeatherSound } from "../../assets/catalogue.ts";

const AMBIENCE_FADE_MS = 1500;

export class Speaker {
  readonly #effects: Howl;
  readonly #ambience: Howl;
  #weather: Howl | undefined;
  readonly #weatherIds = new Map<WeatherSound, number>();
  #wantsAmbience = false;
  #isAmbienceUp = false;
  #ambienceId: number | undefined;

  constructor() {
    // Howler holds back what is played while it is locked or suspended, then lets it all out at once.
    Howler.autoUnlock = false;
    Howler.autoSuspend = false;
    this.#effects = new Howl({ src: bank.effectsUrl, format: ["mp3"], sprite: bank.effects });
    this.#ambience = new Howl({
      src: bank.ambienceUrl,
      format: ["mp3"],
      sprite: { loop: [...bank.ambienceLoop, true] },
      volume: 0,
      onload: (): void => this.#syncAmbience(),
    });
    if (Howler.usingWebAudio) Howler.ctx.addEventListener("statechange", () => this.#syncAmbience());
  }

  /** Call during a gesture: some browsers let sound start at no other time. */
  wake(): void {
    if (Howler.usingWebAudio && Howler.ctx.state !== "running") Howler.ctx.resume().catch(() => undefined);
  }

  /** Plays at once or not at all, and says which. */
  play(name: SoundName, volume: number, pan: number, rate: number): boolean {
    if (!canPlayNow(this.#effects)) return false;
    const id = this.#effects.play(name);
    this.#effects.volume(volume, id);
    this.#effects.rate(rate, id);
    this.#effects.stereo(pan, id);
    return true;
  }

  setSilent(isSilent: boolean): void {
    Howler.mute(isSilent);
  }

  setAmbience(on: boolean): void {
    this.#wantsAmbience = on;
    this.#syncAmbience();
  }

  /** The loops load when first heard. The caller eases the volume. */
  setWeather(name: WeatherSound, volume: number): void {
    if (!this.#weather && volume === 0) return;
    const { rain, wind, fire } = bank.weatherLoops;
    this.#weather ??= new Howl({
      src: bank.weatherUrl,
      format: ["mp3"],
      sprite: { rain: [...rain, true], wind: [...wind, true], fire: [...fire, true] },
      volume: 0,
    });
    const id = this.#weatherIds.get(name) ?? (canPlayNow(this.#weather) ? this.#weather.play(name) : undefined);
    if (id === undefined) return;
    this.#weatherIds.set(name, id);
    this.#weather.volume(volume, id);
  }

  #syncAmbience(): void {
    if (this.#wantsAmbience === this.#isAmbienceUp || !canPlayNow(this.#ambience)) return;
    this.#isAmbienceUp = this.#wantsAmbience;
    this.#ambienceId ??= this.#ambience.play("loop");
    const from = this.#ambience.volume(this.#ambienceId) as number;
    this.#ambience.fade(from, this.#isAmbienceUp ? 1 : 0, AMBIENCE_FADE_MS, this.#ambienceId);
  }
}

function canPlayNow(howl: Howl): boolean {
  return howl.state() === "loaded" && Howler.usingWebAudio && Howler.ctx.state === "running";
}
