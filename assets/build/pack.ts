/** Lays rectangles out in rows, tallest first, on a sheet whose sides are powers of two (WebGL 1 mipmaps need that). */

interface Size {
  width: number;
  height: number;
}

export interface Layout extends Size {
  /** In the order of the rectangles given. */
  corners: { x: number; y: number }[];
}

/** With each frame's own clear rim, neighbours stay apart down to the third mipmap. */
export const GUTTER_PX = 4;
export const MAX_SIDE_PX = 4096;

export function pack(sizes: readonly Size[]): Layout {
  for (let width = 256; width <= MAX_SIDE_PX; width *= 2) {
    const layout = packRows(sizes, width / 2, width) ?? packRows(sizes, width, width);
    if (layout) return layout;
  }
  throw new Error(`The art does not fit on a sheet of ${MAX_SIDE_PX} px a side.`);
}

function packRows(sizes: readonly Size[], height: number, width: number): Layout | undefined {
  const tallestFirst = [...sizes.keys()].toSorted((a, b) => sizes[b].height - sizes[a].height);
  const corners: Layout["corners"] = [];
  let [x, y, rowHeight] = [GUTTER_PX, GUTTER_PX, 0];
  for (const index of tallestFirst) {
    const [across, down] = [sizes[index].width + GUTTER_PX, sizes[index].height + GUTTER_PX];
    if (x + across > width) [x, y, rowHeight] = [GUTTER_PX, y + rowHeight, 0];
    if (x + across > width || y + down > height) return undefined;
    corners[index] = { x, y };
    x += across;
    rowHeight = Math.max(rowHeight, down);
  }
  return { width, height, corners };
}
