/** Plant parts are painted in tones: 0 is the deepest shade, 0.5 the plant's own colour and 1 a glint. */
import { fill, mix, outline } from "../paint.ts";

export function tone(share: number): string {
  return mix("#000000", "#ffffff", share);
}

/** A shape in one tone, edged with a darker one. */
export function edged(shape: string, share: number, edge = 0, width = 0.5): string {
  return outline(shape, tone(edge), width) + fill(shape, tone(share));
}

export function several(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}
