/** The game's sound. Nothing loads before the first gesture, and a sound that cannot play now is dropped. */
import type { SoundName, WeatherSound } from "../../assets/catalogue.ts";
import { muted } from "./mute.ts";
import type { Speaker } from "./speaker.ts";

export { muted };

const USUAL_GAP_MS = 110;
/** The least time between two plays. The world's own sounds come in floods at high speed. */
const GAPS_MS: Partial<Record<SoundName, number>> = {
  click: 40,
  addWater: 200,
  addWolf: 300,
  addFox: 300,
  addHawk: 500,
  pour: 300,
  spring: 300,
  raise: 260,
  lower: 260,
  flatten: 260,
  rain: 900,
  drought: 900,
  kindle: 400,
  douse: 400,
  dive: 1000,
  drain: 300,
  bite: 300,
  refuse: 400,
  ping: 500,
  birth: 600,
  join: 800,
  notice: 800,
  howl: 8000,
  bark: 8000,
  scream: 8000,
};
const PITCH_SPREAD = 0.04;

const lastPlayedMs = new Map<SoundName, number>();
let speaker: Speaker | undefined;
let hasGestured = false;
let hasBegunLoading = false;
let wantsAmbience = false;

/** Volume is from 0 to 1, and pan from -1 (left) to 1. */
export function playSound(name: SoundName, options?: { volume?: number; pan?: number }): void {
  const volume = Math.min(1, options?.volume ?? 1);
  if (!speaker || isSilent() || !(volume > 0)) return;
  const nowMs = performance.now();
  if (nowMs - (lastPlayedMs.get(name) ?? -Infinity) < (GAPS_MS[name] ?? USUAL_GAP_MS)) return;
  const pan = Math.max(-1, Math.min(1, options?.pan || 0));
  const rate = 1 + (Math.random() * 2 - 1) * PITCH_SPREAD;
  if (speaker.play(name, volume, pan, rate)) lastPlayedMs.set(name, nowMs);
}

export function setAmbience(on: boolean): void {
  wantsAmbience = on;
  speaker?.setAmbience(on);
}

/** Volume is from 0 to 1. */
export function setWeatherSound(name: WeatherSound, volume: number): void {
  speaker?.setWeather(name, volume);
}

function isSilent(): boolean {
  // Peeking keeps an effect that plays a sound from running again when mute changes.
  return muted.peek() || document.hidden;
}

function syncSpeaker(): void {
  speaker?.setSilent(isSilent());
  if (hasGestured && !hasBegunLoading && !isSilent()) void loadSpeaker();
}

async function loadSpeaker(): Promise<void> {
  hasBegunLoading = true;
  try {
    speaker = new (await import("./speaker.ts")).Speaker();
    speaker.setSilent(isSilent());
    speaker.setAmbience(wantsAmbience);
  } catch (error) {
    console.warn("Sound could not be loaded; the game goes on without it.", error);
  }
}

function onGesture(): void {
  hasGestured = true;
  speaker?.wake();
  syncSpeaker();
}

if (typeof document !== "undefined") {
  // A touch only counts as a gesture when it lifts.
  for (const type of ["pointerdown", "pointerup", "keydown"])
    document.addEventListener(type, onGesture, { capture: true });
  document.addEventListener("visibilitychange", syncSpeaker);
  muted.subscribe(syncSpeaker);
}
