/** Follows the changes to each chunk's animals and fixed plants, and holds their records as they now stand. */
import { readLife } from "../../shared/protocol/layouts/life.ts";
import type { LifeNews } from "../../shared/protocol/messages.ts";
import type { LifePace } from "./world-link.ts";

export class LifeReader {
  readonly animals = new Map<number, Uint8Array>();
  readonly plants = new Map<number, Uint8Array>();
  pace: LifePace = { waitMs: 0, cast: 0 };

  read({ changes, waitMs, isRecast }: LifeNews): void {
    readLife(changes, this);
    this.pace = { waitMs, cast: this.pace.cast + (isRecast ? 1 : 0) };
  }

  forget(chunk: number): void {
    this.animals.delete(chunk);
    this.plants.delete(chunk);
  }
}
