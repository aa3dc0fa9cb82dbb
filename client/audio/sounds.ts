/** The game's sound. Nothing loads before the first gesture, and a sound that cannot play now is dropped. */
import type { LoopName, SoundName } from "../../assets/catalogue.ts";
import { muted } from "./mute.ts";
import type { Speaker } from "./speaker.ts";
import { channelOf, Voices } from "./voices.ts";
import { gainOf, USUAL_VOLUMES, type Volumes } from "./volumes.ts";

export { muted };

const PITCH_SPREAD = 0.04;

interface Playing {
  /** From 0 to 1. */
  volume?: number;
  /** From -1 (left) to 1. */
  pan?: number;
  pitch?: number;
  /** Whether it is the selected animal's. */
  isWatched?: boolean;
}

const voices = new Voices();
let volumes = USUAL_VOLUMES;
let speaker: Speaker | undefined;
let hasGestured = false;
let hasBegunLoading = false;

/** Returns whether it was played. */
export function playSound(
  name: SoundName,
  { volume = 1, pan = 0, pitch = 1, isWatched = false }: Playing = {},
): boolean {
  const gain = Math.min(1, volume) * gainOf(volumes, channelOf(name));
  const nowMs = performance.now();
  if (!speaker || isSilent() || !(gain > 0) || !voices.admits(name, nowMs, isWatched)) return false;
  const rate = pitch * (1 + (Math.random() * 2 - 1) * PITCH_SPREAD);
  const durationMs = speaker.play(name, gain, boundedPan(pan), rate);
  if (durationMs > 0) voices.note(name, nowMs, durationMs);
  return durationMs > 0;
}

/** Call it every frame, easing the volume: a loop starts at the first call after it has loaded. */
export function setLoop(name: LoopName, volume: number, pan = 0): void {
  speaker?.setLoop(name, isSilent() ? 0 : Math.min(1, volume || 0) * gainOf(volumes, "ambience"), boundedPan(pan));
}

export function setVolumes(chosen: Volumes): void {
  volumes = chosen;
}

function boundedPan(pan: number): number {
  return Math.max(-1, Math.min(1, pan || 0));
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
