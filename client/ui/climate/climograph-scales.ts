/** The two axes of a climate chart, which share their grid lines. */
export interface Axis {
  low: number;
  step: number;
}

export const GRID_STEPS = 4;

const DEGREE_STEPS = [5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 250, 1000, 2500];
/** The finest is coarse enough that a desert's bars look short. */
const MILLIMETRE_STEPS = [25, 50, 75, 100, 150, 250, 500, 1000, 2500, 5000, 20_000];

/** The finest of these steps that holds every value and zero. */
function fitAxis(values: readonly number[], steps: readonly number[]): Axis {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const axes = steps.map((step) => ({ low: Math.floor(least / step) * step, step }));
  return axes.find(({ low, step }) => low + GRID_STEPS * step >= most) ?? axes[axes.length - 1];
}

export function temperatureAxis(degrees: readonly number[]): Axis {
  return fitAxis(degrees, DEGREE_STEPS);
}

export function precipitationAxis(millimetres: readonly number[]): Axis {
  return fitAxis(millimetres, MILLIMETRE_STEPS);
}

/** From 0 at the foot of the chart to 1 at its top. */
export function shareOf({ low, step }: Axis, value: number): number {
  return (value - low) / (GRID_STEPS * step);
}
