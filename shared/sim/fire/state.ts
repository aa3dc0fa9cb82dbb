/** A world's fires. A save holds `land.blaze` and `land.scorch`, and all of this follows from those two. */
export interface Fire {
  /** In rising order, so that they draw their luck in the same order after a load. */
  burning: number[];
  /** The burning tiles are among them. */
  scorched: number[];
  /** For each tile, ALARM_TILES + 1 in flames, and 1 less for each step away. Null while nothing burns. */
  danger: Uint8Array | null;
  /** The tiles whose danger is above 0. */
  endangered: number[];
}

export function createFire(): Fire {
  return { burning: [], scorched: [], danger: null, endangered: [] };
}
