/** What this browser remembers about its player. Where storage is blocked, it lasts as long as the page. */
import { computed, effect, signal, type Signal } from "@preact/signals";
import { setVolumes } from "../audio/sounds.ts";
import { readVolumes, writeVolumes, type VolumeKey } from "../audio/volumes.ts";
import { QUALITY_KEYS, type QualityKey } from "../world/quality.ts";
import type { Progress } from "./guide/guide.ts";

/** Empty until the player picks one. */
export const chosenName = remembered("wildmere.name");

/** "on" or "off"; empty follows the system's wish for reduced motion. */
const calmChoice = remembered("wildmere.calm");
const qualityChoice = remembered("wildmere.quality");
const volumeChoices = remembered("wildmere.volumes");
/** Separated by spaces. */
const lessonsLearnt = remembered("wildmere.lessons");

const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");
const prefersReducedMotion = signal(reducedMotionQuery.matches);
reducedMotionQuery.addEventListener("change", ({ matches }) => (prefersReducedMotion.value = matches));

export const calm = computed(() => (calmChoice.value ? calmChoice.value === "on" : prefersReducedMotion.value));
export const quality = computed(() => QUALITY_KEYS.find((key) => key === qualityChoice.value) ?? "auto");
effect(() => void document.documentElement.classList.toggle("calm", calm.value || quality.value === "performance"));

export function setCalm(on: boolean): void {
  calmChoice.value = on ? "on" : "off";
}

export function setQuality(key: QualityKey): void {
  qualityChoice.value = key;
}

export const volumes = computed(() => readVolumes(volumeChoices.value));
volumes.subscribe(setVolumes);

export function setVolume(key: VolumeKey, volume: number): void {
  volumeChoices.value = writeVolumes({ ...volumes.peek(), [key]: volume });
}

export const progress: Progress = {
  learnt: computed(() => lessonsLearnt.value.split(" ").filter(Boolean)),
  learn(...lessons) {
    lessonsLearnt.value = [...new Set([...progress.learnt.peek(), ...lessons])].join(" ");
  },
};

export function forgetLessons(): void {
  lessonsLearnt.value = "";
}

function remembered(key: string): Signal<string> {
  const text = signal(withStorage((storage) => storage.getItem(key)) ?? "");
  effect(() => {
    const { value } = text;
    withStorage((storage) => (value ? storage.setItem(key, value) : storage.removeItem(key)));
  });
  return text;
}

function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
