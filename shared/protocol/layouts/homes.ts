/** The bytes of a world's burrows, dens and nests: for each, its tile's column and row (16 bits each), and its kind. */

export const HOME_BYTES = 5;
/** A world with more shows only these. */
export const MAX_HOMES_SHOWN = 8192;

export interface HomeView {
  /** The middle of a tile. */
  x: number;
  y: number;
  /** Indexes SPECIES, whose `ways.home` names it. Its ground reaches about half of the rule `territoryTiles`. */
  kind: number;
}

export function writeHome(bytes: Uint8Array, at: number, { x, y, kind }: HomeView): void {
  bytes.set([x & 0xff, x >> 8, y & 0xff, y >> 8, kind], at);
}

export function readHomes(bytes: Uint8Array): HomeView[] {
  const homes: HomeView[] = [];
  const middleAt = (at: number): number => (bytes[at] | (bytes[at + 1] << 8)) + 0.5;
  for (let at = 0; at + HOME_BYTES <= bytes.length; at += HOME_BYTES)
    homes.push({ x: middleAt(at), y: middleAt(at + 2), kind: bytes[at + 4] });
  return homes;
}
