/** Burrows, earths, dens and nests, and who is seen at their doors. */
import type { Pose } from "../../../assets/catalogue.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import type { FigureKey } from "../../../shared/content/species/record.ts";
import { State } from "../../../shared/content/states.ts";
import type { HomeView } from "../../../shared/protocol/layouts/homes.ts";
import { project } from "../camera/projection.ts";
import type { Canopy } from "../flora/canopy.ts";
import type { Frame } from "../frame.ts";
import type { Terrain } from "../ground/terrain.ts";
import { smoothstep } from "../maths.ts";
import { leafColour } from "../sprites/leaf-colour.ts";
import { ABOVE_HERBS_TILES, farScale } from "./animal-look.ts";
import type { Track } from "./animal-tracks.ts";
import { driestSite } from "./home-site.ts";

export interface Lodging {
  pose: Pose;
  /** Where those who show are, in pixels from the threshold. The rest are inside. */
  seats: readonly (readonly [right: number, down: number])[];
  /** Whether the door is a hole in the ground, which hides whatever is below it. */
  isHole: boolean;
  /** From further off it is left out. */
  leastZoom: number;
  /** Of the ground that its drawing covers. */
  radiusTiles: number;
}

// prettier-ignore
const LODGINGS: Record<FigureKey, Lodging> = {
  rabbit: { pose: "call", seats: [[-1, 13]], isHole: true, leastZoom: 0.2, radiusTiles: 1.1 },
  fox: { pose: "lie", seats: [[0, 3]], isHole: false, leastZoom: 0, radiusTiles: 1.6 },
  wolf: { pose: "lie", seats: [[-4, 2], [12, 12]], isHole: false, leastZoom: 0, radiusTiles: 2.1 },
  hawk: { pose: "lie", seats: [[-3, -18], [5, -17]], isHole: false, leastZoom: 0, radiusTiles: 0.9 },
};
const SNOW = 0xf8fbff;
/** An animal takes shelter within a tile of its door. */
const DOORSTEP = [0, -1, 1, -2, 2];

export function lodgingOf(kind: number): Lodging {
  return LODGINGS[SPECIES[kind].look.figure];
}

/** From afar a home grows less than an animal does, or dens would dwarf the lakes. */
export function homeScaleAt(zoom: number): number {
  return 1.3 * farScale(zoom) ** 0.6;
}

export class Homes {
  readonly #terrain: Terrain;
  #homes: readonly HomeView[] = [];
  /** By the tile that each holds: where it is drawn. */
  #bySite = new Map<number, HomeView>();

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  /** Call it before changed ground is painted, which is how it knows of the change. */
  update(homes: readonly HomeView[]): void {
    const terrain = this.#terrain;
    if (homes === this.#homes && terrain.unpainted.size === 0) return;
    this.#homes = homes;
    const before = this.#bySite;
    this.#bySite = new Map();
    for (const home of homes) {
      const { kind, x, y } = home;
      const site = this.#siteOf(kind, x, y);
      const kept = terrain.unpainted.has(terrain.chunkNear(Math.floor(x), Math.floor(y)))
        ? undefined
        : before.get(site);
      this.#bySite.set(site, kept ?? { ...driestSite(terrain, home, lodgingOf(kind).radiusTiles), kind });
    }
  }

  /** Homes are sent only now and then, so a new one may not be known yet. */
  doorOf({ kind, x, y }: HomeView): HomeView | undefined {
    for (const down of DOORSTEP) {
      for (const right of DOORSTEP) {
        const home = this.#bySite.get(this.#siteOf(kind, x + right, y + down));
        if (home) return home;
      }
    }
    return undefined;
  }

  /** The seat of each sheltering animal that has one. The favourite always has. */
  seat(tracks: Iterable<Track>, favourite: Track | undefined): Map<Track, number> {
    const seats = new Map<Track, number>();
    const taken = new Map<number, number>();
    const admit = (track: Track): void => {
      const { state, kind, x, y } = track.view;
      if (state !== State.shelter || seats.has(track)) return;
      const site = this.#siteOf(kind, x, y);
      const seat = taken.get(site) ?? 0;
      taken.set(site, seat + 1);
      if (seat < lodgingOf(kind).seats.length) seats.set(track, seat);
    };
    if (favourite) admit(favourite);
    for (const track of tracks) admit(track);
    return seats;
  }

  draw({ art, list, camera, terrain, weather }: Frame, canopy: Canopy): void {
    const scale = homeScaleAt(camera.zoom);
    for (const { x, y, kind } of this.#bySite.values()) {
      const { leastZoom, isHole } = lodgingOf(kind);
      const alpha = smoothstep(leastZoom, leastZoom * 1.4 + 0.001, camera.zoom);
      const at = project(terrain, x, y);
      if (alpha === 0 || !camera.shows(at.x, at.y, 50 * scale)) continue;
      const { back, front } = art.homes[kind];
      const depth = terrain.projection.depth(x, y) + ABOVE_HERBS_TILES;
      const snow = weather.hasClimate ? weather.grid.shown.snow[weather.grid.cellAt(x, y)] : 0;
      const turf = snow > 0.1 ? leafColour(SNOW, smoothstep(0.1, 0.5, snow)) : 0;
      // Burrows are too many to thin the wood for.
      if (!isHole) canopy.addAnimal(camera, at.x, at.y + back.top * scale * 0.4, depth);
      list.addShadow(art.shadow, at.x + 4 * scale, at.y, depth, back.width * scale * 0.9, alpha * 0.7);
      list.standing.add(back, at.x, at.y, depth - 0.5, scale, alpha).leaved(turf);
      list.standing.add(front, at.x, at.y, depth + 0.5, scale, alpha).leaved(turf);
    }
  }

  #siteOf(kind: number, x: number, y: number): number {
    return this.#terrain.tileAt(Math.floor(x), Math.floor(y)) * SPECIES.length + kind;
  }
}
