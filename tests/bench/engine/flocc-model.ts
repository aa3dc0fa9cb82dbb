/**
 * The yardstick: rabbits, foxes and hawks on flat ground, written in flocc. Every random number is a hash of an animal's
 * key and the step, so the order of turns changes nothing, and any correct version gives the same totals.
 */
import { Agent, Environment, KDTree } from "flocc";

const SPECIES = [
  { vision: 6, stride: 0.13, birthChance: 0.006, meal: 25 },
  { vision: 10, stride: 0.11, birthChance: 0.003, meal: 30 },
  { vision: 15, stride: 0.12, birthChance: 0.002, meal: 30 },
];
const [RABBIT, FOX, HAWK] = [0, 1, 2];
const CATCH_WITHIN = 1;
const ENERGY_PER_STEP = 0.1;
const STAYS_BARE_PER_STEP = 0.997;

interface Point {
  x: number;
  y: number;
}

interface Animal extends Point {
  species: number;
  key: number;
  energy: number;
  target: Point | null;
  isDead: boolean;
  hasGrazed: boolean;
}

function draw(key: number, step: number, slot: number): number {
  let bits = (key + Math.imul(0x9e3779b9, step * 64 + slot + 1)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 2;
}

const fraction = (key: number, step: number, slot: number) => draw(key, step, slot) / 2 ** 30;
const regrownAt = (cell: number, step: number) =>
  step + 1 + Math.floor(Math.log(1 - fraction(cell, step, 63)) / Math.log(STAYS_BARE_PER_STEP));
const squaredBetween = (one: Point, other: Point) => (one.x - other.x) ** 2 + (one.y - other.y) ** 2;

/** An agent's own record, which is several times quicker than its `get` and `set`. */
const animalOf = (agent: Agent) => agent.getData() as unknown as Animal;

function within(tree: KDTree, { x, y }: Point, radius: number): Animal[] {
  return tree.agentsWithinDistance({ x, y }, radius).map(animalOf);
}

function lowest(animals: Animal[], scoreOf: (animal: Animal) => number): Animal {
  return animals.reduce((best, each) => ((scoreOf(each) - scoreOf(best) || each.key - best.key) < 0 ? each : best));
}

export class FloccModel {
  agentSteps = 0;
  private seen = 0;
  private step = 0;
  private readonly side: number;
  private readonly grassReadyAt: Int32Array;
  private readonly environment: Environment;
  /** A tree for each side, so that no search lists what it would only throw away. */
  private rabbits!: KDTree;
  private hunters!: KDTree;

  constructor(founders: number) {
    const side = (this.side = Math.round(100 * Math.sqrt(founders / 220)));
    this.environment = new Environment({ width: side, height: side, torus: false });
    this.grassReadyAt = new Int32Array(side * side).map((_, cell) =>
      fraction(cell, 0, 62) < 0.5 ? 0 : regrownAt(cell, 0),
    );
    for (let founder = 0; founder < founders; founder++) {
      const species = founder % 22 < 16 ? RABBIT : founder % 22 < 19 ? FOX : HAWK;
      const [key, { meal }] = [draw(founder, 0, 42), SPECIES[species]];
      const place = { x: fraction(key, 0, 0) * side, y: fraction(key, 0, 1) * side };
      this.add(species, key, place, meal + Math.floor(fraction(key, 0, 2) * (meal + 1)));
    }
  }

  advance(): void {
    const agents = [...this.environment.getAgents()];
    const treeOf = (isRabbit: boolean) =>
      new KDTree(agents.filter((agent) => (animalOf(agent).species === RABBIT) === isRabbit));
    this.step++;
    this.agentSteps += agents.length;
    [this.rabbits, this.hunters] = [treeOf(true), treeOf(false)];
    this.environment.tick({ randomizeOrder: false });
    for (const agent of agents) {
      if (animalOf(agent).isDead) this.environment.removeAgent(agent);
      else this.commit(animalOf(agent));
    }
  }

  totals() {
    const animals = this.environment.getAgents().map(animalOf);
    return {
      populations: SPECIES.map((_, species) => animals.filter((each) => each.species === species).length),
      agentSteps: this.agentSteps,
      seen: this.seen,
      sumXY: animals.reduce((sum, { x, y }) => sum + x + y, 0),
      sumEnergy: animals.reduce((sum, { energy }) => sum + energy, 0),
    };
  }

  private readonly tick = (agent: Agent): void => this.decide(animalOf(agent));

  private add(species: number, key: number, { x, y }: Point, energy: number): void {
    const animal: Animal = { species, key, x, y, energy, target: null, isDead: false, hasGrazed: false };
    this.environment.addAgent(new Agent({ ...animal, tick: this.tick }));
  }

  private decide(animal: Animal): void {
    if (this.eat(animal)) animal.energy += SPECIES[animal.species].meal;
    animal.energy -= ENERGY_PER_STEP;
    if (animal.energy <= 0) animal.isDead = true;
    else if (animal.species === RABBIT) this.watch(animal);
    else animal.target ??= this.stalk(animal);
  }

  private eat(animal: Animal): boolean {
    if (animal.species === RABBIT) return (animal.hasGrazed = this.grassReadyAt[this.cellOf(animal)] <= this.step);
    const inReach = within(this.rabbits, animal, CATCH_WITHIN);
    if (inReach.length > 0) lowest(inReach, (rabbit) => squaredBetween(rabbit, animal)).isDead = true;
    return inReach.length > 0;
  }

  private watch(rabbit: Animal): void {
    const { vision } = SPECIES[RABBIT];
    const hunters = within(this.hunters, rabbit, vision);
    this.seen += hunters.length;
    if (rabbit.target) return;
    const push = { x: 0, y: 0 };
    for (const hunter of hunters) {
      const squared = squaredBetween(rabbit, hunter);
      if (squared <= 1e-12) continue;
      push.x += (rabbit.x - hunter.x) / squared;
      push.y += (rabbit.y - hunter.y) / squared;
    }
    const strength = Math.hypot(push.x, push.y);
    const away = { x: rabbit.x + (3 * push.x) / strength, y: rabbit.y + (3 * push.y) / strength };
    rabbit.target = strength > 1e-9 ? this.pointNear(rabbit, away, 3) : this.pointNear(rabbit, rabbit, vision);
  }

  private stalk(hunter: Animal): Point {
    const { vision } = SPECIES[hunter.species];
    const inSight = within(this.rabbits, hunter, vision);
    if (inSight.length === 0) return this.pointNear(hunter, hunter, vision);
    const whim = draw(hunter.key, this.step, 2);
    const { x, y } = lowest(inSight, (rabbit) => rabbit.key ^ whim);
    return { x, y };
  }

  private commit(animal: Animal): void {
    const { birthChance, stride } = SPECIES[animal.species];
    if (animal.hasGrazed) this.grassReadyAt[this.cellOf(animal)] = regrownAt(this.cellOf(animal), this.step);
    if (fraction(animal.key, this.step, 0) < birthChance) {
      animal.energy = Math.ceil(animal.energy / 2);
      this.add(animal.species, draw(animal.key, this.step, 1), animal, animal.energy);
    }
    const target = animal.target!;
    const distance = Math.sqrt(squaredBetween(animal, target));
    const arrives = distance <= stride;
    animal.x = arrives ? target.x : animal.x + (target.x - animal.x) * (stride / distance);
    animal.y = arrives ? target.y : animal.y + (target.y - animal.y) * (stride / distance);
    if (arrives) animal.target = null;
  }

  private pointNear({ key }: Animal, centre: Point, radius: number): Point {
    const inside = (value: number) => Math.min(Math.max(value, 0), this.side - 0.001);
    for (let slot = 4; ; slot += 2) {
      const across = 2 * fraction(key, this.step, slot) - 1;
      const down = 2 * fraction(key, this.step, slot + 1) - 1;
      if (across * across + down * down <= 1)
        return { x: inside(centre.x + across * radius), y: inside(centre.y + down * radius) };
    }
  }

  private cellOf({ x, y }: Point): number {
    return Math.floor(y) * this.side + Math.floor(x);
  }
}
