/** Follows the changes to each chunk's animals and fixed plants, and holds their records as they now stand. */
import { ANIMAL_LAYOUT } from "../../shared/protocol/layouts/animals.ts";
import { PLANT_LAYOUT } from "../../shared/protocol/layouts/plants.ts";
import { NO_RECORDS, readChange } from "../../shared/protocol/layouts/record-changes.ts";
import type { LifeNews } from "../../shared/protocol/messages.ts";
import type { LifePace } from "./world-link.ts";

export class LifeReader {
  readonly animals = new Map<number, Uint8Array>();
  readonly plants = new Map<number, Uint8Array>();
  pace: LifePace = { waitMs: 0, cast: 0 };

  read({ animals, plants, waitMs, isRecast }: LifeNews): void {
    for (const [chunk, change] of animals)
      this.animals.set(chunk, readChange(ANIMAL_LAYOUT, this.animals.get(chunk) ?? NO_RECORDS, change));
    for (const [chunk, change] of plants)
      this.plants.set(chunk, readChange(PLANT_LAYOUT, this.plants.get(chunk) ?? NO_RECORDS, change));
    this.pace = { waitMs, cast: this.pace.cast + (isRecast ? 1 : 0) };
  }

  forget(chunk: number): void {
    this.animals.delete(chunk);
    this.plants.delete(chunk);
  }
}
