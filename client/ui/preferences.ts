/** What this browser remembers about its player. Where storage is blocked, it lasts as long as the page. */
import { computed, effect, signal, type Signal } from "@preact/signals";

/** Empty until the player picks one. */
export const chosenName = remembered("wildmere.name");

/** "on" or "off"; empty follows the system's wish for reduced motion. */
const calmChoice = remembered("wildmere.calm");
const pondHint = remembered("wildmere.pondHint");

const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");
const prefersReducedMotion = signal(reducedMotionQuery.matches);
reducedMotionQuery.addEventListener("change", ({ matches }) => (prefersReducedMotion.value = matches));

export const calm = computed(() => (calmChoice.value ? calmChoice.value === "on" : prefersReducedMotion.value));
effect(() => void document.documentElement.classList.toggle("calm", calm.value));

export function setCalm(on: boolean): void {
  calmChoice.value = on ? "on" : "off";
}

export const hasMadePond = computed(() => pondHint.value === "followed");

export function rememberPondMade(): void {
  pondHint.value = "followed";
}

function remembered(key: string): Signal<string> {
  const text = signal(withStorage((storage) => storage.getItem(key)) ?? "");
  effect(() => {
    const { value } = text;
    if (value) withStorage((storage) => storage.setItem(key, value));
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
