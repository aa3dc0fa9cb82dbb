/** A drawing is SVG markup in screen pixels at zoom 1, whose origin is its anchor. */
export interface Drawing {
  name: string;
  markup: string;
  /** Room enough for the drawing; whatever it leaves empty is trimmed. */
  canvas: Canvas;
  /** Rounds its opacity to this many steps, which makes an intricate edge a smaller download. */
  alphaSteps?: number;
}

/** How far a canvas reaches from the anchor, in whole pixels. */
export interface Canvas {
  side: number;
  above: number;
  below: number;
}

export function toSvg({ markup, canvas: { side, above, below } }: Drawing, density: number): string {
  const size = `width="${2 * side * density}" height="${(above + below) * density}"`;
  const viewBox = `viewBox="${-side} ${-above} ${2 * side} ${above + below}"`;
  const style = `stroke-linejoin="round" stroke-linecap="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${viewBox} ${style}>${markup}</svg>`;
}
