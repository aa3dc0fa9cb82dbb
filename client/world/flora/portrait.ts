/** One plant on a 2D canvas, for the panels. */
import type { PlantFigure } from "../../../shared/protocol/flora/look.ts";
import { arrangeArt, type Art, type Sprite } from "../sprites/art.ts";
import { loadImage } from "../sprites/load-image.ts";
import { assemble } from "./assemble.ts";
import { Dress, dressPlant, partAlpha, partScale, SUMMER } from "./dress.ts";
import { colourTones } from "./tones.ts";

const MARGIN = 0.05;
/** Small plants are not made to fill the canvas, so that they still look small beside a tree. */
const LEAST_SPAN_PX = 30;

let loading: Promise<{ kit: Art["plants"]; image: HTMLImageElement }> | undefined;

function loadKit(): NonNullable<typeof loading> {
  loading ??= import("virtual:atlas")
    .then(async ({ default: atlas }) => ({ kit: arrangeArt(atlas).plants, image: await loadImage(atlas.imageUrl) }))
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** Replaces what is on the canvas with the plant in summer, as large as fits. Rejects if the art does not load. */
export async function drawPlantPortrait(canvas: HTMLCanvasElement, figure: PlantFigure): Promise<void> {
  const { kit, image } = await loadKit();
  const context = canvas.getContext("2d");
  if (!context) return;
  const dress = new Dress();
  dressPlant(dress, figure, SUMMER, 0);
  const boxes = assemble(kit, figure.look, 0.5)
    .parts.filter(({ role, nearer }) => nearer === 0 && partAlpha(role, dress.shares[role]) > 0)
    .map(({ role, sprite, x, y, scaleX, scaleY }) => {
      const size = partScale(role, dress.shares[role]);
      const [left, top] = [x + sprite.left * scaleX * size, y + sprite.top * scaleY * size];
      return { role, sprite, left, top, width: sprite.width * scaleX * size, height: sprite.height * scaleY * size };
    });
  const side = Math.max(...boxes.flatMap(({ left, width }) => [Math.abs(left), Math.abs(left + width)]));
  const highest = Math.min(...boxes.map(({ top }) => top));
  const lowest = Math.max(...boxes.map(({ top, height }) => top + height));
  const scale =
    (1 - 2 * MARGIN) * Math.min(canvas.width / Math.max(LEAST_SPAN_PX, 2 * side), canvas.height / (lowest - highest));

  context.clearRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  for (const { role, sprite, left, top, width, height } of boxes) {
    context.save();
    context.globalAlpha = partAlpha(role, dress.shares[role]);
    context.translate(canvas.width / 2 + left * scale, canvas.height / 2 + (top - (highest + lowest) / 2) * scale);
    context.scale(width * scale, height * scale);
    context.drawImage(coloured(image, sprite, dress.colours[role], dress.accents[role]), 0, 0, 1, 1);
    context.restore();
  }
}

function coloured(image: HTMLImageElement, sprite: Sprite, colour: number, accent: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = sprite.atlasWidth;
  canvas.height = sprite.atlasHeight;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return canvas;
  context.drawImage(image, -sprite.atlasX, -sprite.atlasY);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  colourTones(pixels.data, colour, accent);
  context.putImageData(pixels, 0, 0);
  return canvas;
}
