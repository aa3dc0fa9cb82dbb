/** How far above the ground there may be something to see: a high bird is on screen when the land under it is not. */
import { SPECIES } from "../../../shared/content/species.ts";
import type { Dot } from "../../../shared/protocol/layouts/dots.ts";
import type { Track } from "./animal-tracks.ts";

export class Sky {
  #highestSeen = 0;

  /** The overview gives no altitudes, so this is the highest that any bird has been seen at, or is likely to be. */
  tilesFor(dots: readonly Dot[], tracks: Iterable<Track>): number {
    for (const { view } of tracks) if (view.altitude > this.#highestSeen) this.#highestSeen = view.altitude;
    return dots.reduce(
      (tiles, { kind }) => Math.max(tiles, 2 * (SPECIES[kind].flight?.cruiseTiles ?? 0)),
      this.#highestSeen,
    );
  }
}
