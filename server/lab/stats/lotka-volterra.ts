/** The Lotka-Volterra equations, for prey x and predators y: dx/dt = αx − βxy, and dy/dt = δxy − γy. */
export interface LotkaVolterra {
  alpha: number;
  beta: number;
  gamma: number;
  delta: number;
  startPrey: number;
  startPredators: number;
}

export interface Course {
  prey: number[];
  predators: number[];
}

/** A step may change a logarithm by about this much. */
const STEP_CHANGE = 0.25;
const MAX_STEPS_PER_POINT = 32;
/** Keeps the wild guesses of a search finite. */
const MAX_LOG = 30;
const MAX_PERIOD_STEPS = 200_000;

/** The logarithms of each population over its equilibrium, in which neither can go negative. */
type Logs = [prey: number, predators: number];

/** Both populations at `points` moments, `stepDays` apart, from day 0. A negative step goes back in time. */
export function solve(model: LotkaVolterra, points: number, stepDays: number): Course {
  const { alpha, beta, gamma, delta } = model;
  const logs = startLogs(model);
  const steps = Math.min(MAX_STEPS_PER_POINT, Math.ceil((Math.abs(stepDays) * topRate(model)) / STEP_CHANGE));
  const course: Course = { prey: [], predators: [] };
  for (let point = 0; point < points; point++) {
    course.prey.push((gamma / delta) * Math.exp(logs[0]));
    course.predators.push((alpha / beta) * Math.exp(logs[1]));
    for (let step = 0; step < steps; step++) advance(model, logs, stepDays / steps);
  }
  return course;
}

/** The days of one turn of this orbit. Only a small orbit takes the textbook's 2π/√(αγ); wider ones are slower. */
export function periodOf(model: LotkaVolterra): number {
  const logs = startLogs(model);
  const stepDays = STEP_CHANGE / topRate(model) / 4;
  let firstCrossing: number | undefined;
  for (let step = 0; step < MAX_PERIOD_STEPS; step++) {
    const before = logs[0];
    advance(model, logs, stepDays);
    if (before >= 0 || logs[0] < 0) continue;
    const crossing = (step + before / (before - logs[0])) * stepDays;
    if (firstCrossing !== undefined) return crossing - firstCrossing;
    firstCrossing = crossing;
  }
  return (2 * Math.PI) / Math.sqrt(model.alpha * model.gamma);
}

function startLogs({ alpha, beta, gamma, delta, startPrey, startPredators }: LotkaVolterra): Logs {
  return [Math.log((startPrey * delta) / gamma), Math.log((startPredators * beta) / alpha)];
}

/** About the fastest that anything changes on the orbit, from the quantity that the equations conserve. */
function topRate(model: LotkaVolterra): number {
  const { alpha, gamma } = model;
  const [u, v] = startLogs(model);
  return Math.sqrt(alpha * gamma) + gamma * (Math.expm1(u) - u) + alpha * (Math.expm1(v) - v);
}

/** One step of the classic Runge-Kutta method. */
function advance({ alpha, gamma }: LotkaVolterra, logs: Logs, days: number): void {
  const [u, v] = logs;
  const a = -alpha * days;
  const g = gamma * days;
  const u1 = a * excess(v);
  const v1 = g * excess(u);
  const u2 = a * excess(v + v1 / 2);
  const v2 = g * excess(u + u1 / 2);
  const u3 = a * excess(v + v2 / 2);
  const v3 = g * excess(u + u2 / 2);
  logs[0] = bounded(u + (u1 + 2 * u2 + 2 * u3 + a * excess(v + v3)) / 6);
  logs[1] = bounded(v + (v1 + 2 * v2 + 2 * v3 + g * excess(u + u3)) / 6);
}

/** How far a population is above its equilibrium, as a share of that. */
function excess(log: number): number {
  return Math.exp(bounded(log)) - 1;
}

function bounded(log: number): number {
  return Math.max(-MAX_LOG, Math.min(MAX_LOG, log));
}
