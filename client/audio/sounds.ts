/** The game's sound, as the rest of the client sees it. */
import { signal, type Signal } from "@preact/signals";
import type { SoundName } from "../../assets/catalogue.ts";

export const muted: Signal<boolean> = signal(false);

export function playSound(_name: SoundName, _options?: { volume?: number; pan?: number }): void {}

export function setAmbience(_on: boolean): void {}
