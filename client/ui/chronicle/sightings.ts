/** How this browser last saw each of the worlds that it was in most lately. */
import { isRecord } from "../../../shared/protocol/rules.ts";
import type { Sighting } from "./away-report.ts";

export const MAX_REMEMBERED_WORLDS = 50;
const STORAGE_KEY = "wildmere.sightings";

type Remembered = Sighting & { worldId: string };

export function recallSighting(worldId: string): Sighting | null {
  return readAll().find((each) => each.worldId === worldId) ?? null;
}

export function rememberSighting(worldId: string, sighting: Sighting): void {
  const all = [{ ...sighting, worldId }, ...readAll().filter((each) => each.worldId !== worldId)];
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(all.slice(0, MAX_REMEMBERED_WORLDS)));
  } catch {
    // Storage is blocked or full, so the next visit is like a first one.
  }
}

function readAll(): Remembered[] {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "[]");
    return Array.isArray(stored) ? stored.filter(isRemembered) : [];
  } catch {
    return [];
  }
}

function isRemembered(value: unknown): value is Remembered {
  if (!isRecord(value) || !isRecord(value.counts)) return false;
  return [value.atMs, value.day, value.lastEntryId, ...Object.values(value.counts)].every(Number.isFinite);
}
