/** What overlay.frag needs to draw a measure. */
import type Phaser from "phaser";
import { BIOMES } from "../../../shared/protocol/climate/biome.ts";
import type { GlTexture, Uniforms } from "../ground/grid-mesh.ts";
import { isLifeKey, OVERLAYS, PATTERNS, type OverlayKey } from "../overlay-scales.ts";
import { GridTexture } from "../weather/grid-texture.ts";
import { PALETTE_SIZE, type Measure } from "./measure.ts";

const PX_PER_TILE = 17;

export class MeasureTextures {
  readonly #renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  readonly #measure: Measure;
  readonly #shares: GridTexture<"share" | "doubt">;
  readonly #palettes: Partial<Record<OverlayKey, GlTexture>> = {};

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer, measure: Measure) {
    this.#renderer = renderer;
    this.#measure = measure;
    this.#shares = new GridTexture(renderer, measure.grid, ["share", "doubt"]);
  }

  /** The measure and its palette. */
  texturesFor(key: OverlayKey): [GlTexture, GlTexture] {
    this.#shares.upload();
    return [this.#shares.texture, (this.#palettes[key] ??= this.#makePalette(key))];
  }

  uniformsFor(key: OverlayKey, widthTiles: number): Uniforms {
    const { columns, rows } = this.#measure.grid;
    return {
      uMeasureCells: [columns, rows],
      uCellsPerPixel: columns / widthTiles / PX_PER_TILE,
      uScale: [
        key === "biome" ? 0 : OVERLAYS[key].stops.length - 1,
        key === "biome" || key === "soil" || isLifeKey(key) ? 0 : 1,
      ],
    };
  }

  #makePalette(key: OverlayKey): GlTexture {
    const { CLAMP_TO_EDGE: clamp, LINEAR, NEAREST, RGBA } = this.#renderer.gl;
    const looks =
      key === "biome"
        ? BIOMES.map((biome) => OVERLAYS.biome.classes[biome])
        : OVERLAYS[key].stops.map(({ colour }) => ({ colour, pattern: "plain" as const }));
    const pixels = new Uint8Array(PALETTE_SIZE * 4);
    pixels.set(looks.flatMap(({ colour, pattern }) => [colour >> 16, colour >> 8, colour, PATTERNS.indexOf(pattern)]));
    const filter = key === "biome" ? NEAREST : LINEAR;
    // prettier-ignore
    return this.#renderer.createTexture2D(0, filter, filter, clamp, clamp, RGBA, pixels, PALETTE_SIZE, 1, false, false, false);
  }
}
