/** The measures and the curve that the tree's parts share. */
export const ROW_PX = 40;
/** A branch leaves its parent up to this far before its first day, so that it can curve. */
export const BEND_PX = 44;

export function middleOf(row: number): number {
  return (row + 0.5) * ROW_PX;
}

/** It sweeps out of the parent's row and into the daughter's. In between it runs straight, clear of their kin. */
export function stemOf(fromX: number, fromY: number, toX: number, toY: number): string {
  const bend = Math.min(BEND_PX, toX - fromX);
  const upright = fromX + bend / 2;
  const turn = Math.sign(toY - fromY) * Math.min(Math.abs(toY - fromY) / 2, 0.8 * ROW_PX);
  const out = `M${fromX} ${fromY}Q${upright} ${fromY} ${upright} ${fromY + turn}`;
  return `${out}V${toY - turn}Q${upright} ${toY} ${fromX + bend} ${toY}H${toX}`;
}
