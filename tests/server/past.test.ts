/** The tree of a world's history, with a toy for a world: its state is the list of all that has happened to it. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { Past, reachOf } from "../../server/host/past/past.ts";
import { groupStrokes, timelineOf } from "../../server/host/past/timeline.ts";
import { branchOff, futuresOf, liveBranchOf, MAX_BRANCHES, MAX_FUTURES } from "../../server/store/branches.ts";
import { MAX_CHECKPOINTS, thin } from "../../server/store/thinning.ts";
import { RULES_VERSION } from "../../shared/sim/index.ts";
import { ADD_RABBITS } from "../support/server-harness.ts";

const SIZE = { width: 1024, height: 1024 };

class Toy {
  record = { facts: SIZE, rules: {}, tick: 0, lastLogSerial: 0, lastCheckpointSerial: 0, branches: undefined };
  checkpoints = [];
  log = [];
  /** Every act that has led to the present. */
  acts = [];
  /** The same for each branch that has ended. */
  actsOf = new Map();

  constructor() {
    this.checkpoint();
  }

  act(atMs = 1000 * this.record.lastLogSerial, memberId = "ann") {
    const serial = ++this.record.lastLogSerial;
    const deed = { type: "act", act: ADD_RABBITS };
    const entry = { serial, tick: this.record.tick, rulesVersion: RULES_VERSION, memberId, deed, changed: 3, atMs };
    this.log.push(entry);
    this.acts = [...this.acts, entry];
  }

  checkpoint() {
    const { tick, lastLogSerial: logSerial } = this.record;
    const serial = ++this.record.lastCheckpointSerial;
    this.checkpoints.push({ serial, tick, logSerial, rulesVersion: RULES_VERSION, bytes: 1, acts: this.acts });
    const { droppedSerials } = thin(this.checkpoints, Infinity, this.record);
    this.checkpoints = this.checkpoints.filter((each) => !droppedSerials.includes(each.serial));
  }

  goTo(moment) {
    const route = new Past(this, moment.branch).routeTo(moment);
    this.checkpoint();
    const { tick, lastLogSerial: logSerial, lastCheckpointSerial: checkpointSerial } = this.record;
    this.actsOf.set(liveBranchOf(this.record).id, this.acts);
    const end = { tick, logSerial, checkpointSerial, cause: "rewind", name: "Ann" };
    this.record.branches = branchOff(this.record, end, route.mark);
    this.record.tick = route.mark.tick;
    this.acts = actsAlong(route);
    this.checkpoint();
  }
}

const actsAlong = ({ checkpoint, entries }) => [...checkpoint.acts, ...entries];
const serialsOf = (acts) => acts.map(({ serial }) => serial);

const move = fc.record({
  type: fc.constantFrom("play", "play", "play", "act", "act", "rewind", "undo", "return"),
  number: fc.nat(1000),
});

function makeMove(toy: Toy, { type, number }) {
  const pick = (list) => list[number % list.length];
  if (type === "act") return toy.act();
  if (type === "play") {
    toy.record.tick += number % 400;
    return number % 4 > 0 && toy.checkpoint();
  }
  const { reachable, strokes, futures } = timelineOf(toy);
  const span = pick(reachable);
  const stroke = pick(strokes.filter(({ isReachable }) => isReachable));
  if (type === "rewind") toy.goTo({ tick: span.fromTick + (number % (span.toTick - span.fromTick + 1)) });
  if (type === "undo" && stroke) toy.goTo({ before: stroke.id });
  if (type === "return" && futures.length > 0) toy.goTo({ branch: pick(futures).branch });
}

test("after any play, thinning and rewinds, every moment on offer is what really was, on every branch that is kept", () => {
  const property = fc.property(fc.array(move, { maxLength: 120, size: "max" }), (moves) => {
    const toy = new Toy();
    for (const each of moves) makeMove(toy, each);
    expect(toy.checkpoints.length).toBeLessThanOrEqual(2 * MAX_CHECKPOINTS);
    expect(futuresOf(toy.record).length).toBeLessThanOrEqual(MAX_FUTURES);
    expect(timelineOf(toy).futures).toHaveLength(futuresOf(toy.record).length);
    for (const branch of [undefined, ...futuresOf(toy.record).map(({ id }) => id)]) {
      const past = new Past(toy, branch);
      const acts = toy.actsOf.get(branch) ?? toy.acts;
      expect(serialsOf(past.log)).toEqual(serialsOf(acts));
      expect(past.reachable.at(-1).toTick).toBe(past.lastTick);
      const ticks = past.reachable.flatMap(({ fromTick, toTick }) => [fromTick, (fromTick + toTick) >> 1, toTick]);
      expect(ticks.map((tick) => serialsOf(actsAlong(past.routeTo({ tick }))))).toEqual(
        ticks.map((tick) => serialsOf(acts.filter((act) => act.tick <= tick))),
      );
      const undoable = serialsOf(acts.filter((act) => past.canReachBefore(act)));
      expect(undoable.map((before) => serialsOf(actsAlong(past.routeTo({ before }))))).toEqual(
        undoable.map((before) => serialsOf(acts).filter((serial) => serial < before)),
      );
    }
  });
  fc.assert(property, { seed: 9, numRuns: 60 });
});

function longLife(checkpoints: number, actAt = -1) {
  const toy = new Toy();
  for (let each = 0; each < checkpoints; each++) {
    toy.record.tick += 300;
    if (each === actAt) toy.act();
    toy.checkpoint();
  }
  return toy;
}

test("old moments are thinned, the founding and the latest stay, and a refusal names the nearest", () => {
  const past = new Past(longLife(500));
  expect(past.reachable[0]).toEqual({ fromTick: 0, toTick: reachOf(SIZE) });
  expect(past.reachable.at(-1).fromTick).toBeLessThanOrEqual(past.lastTick - 900);
  expect(() => past.routeTo({ tick: reachOf(SIZE) + 1 })).toThrow(`The nearest that is kept is tick ${reachOf(SIZE)}`);
});

test.each([3, 20, 45])("the moment before an act outlasts those round it (checkpoint %i of 100)", (actAt) => {
  expect(timelineOf(longLife(100, actAt)).strokes).toMatchObject([{ isReachable: true, canBeStruck: false }]);
});

test("nothing is offered past a gap in the log, or past a checkpoint of another engine", () => {
  const toy = new Toy();
  for (const tick of [10, 20, 30]) {
    toy.record.tick = tick;
    toy.act();
  }
  toy.record.tick = 40;
  toy.checkpoint();
  const { record, checkpoints, log } = toy;
  const reach = (changes) => new Past({ record, checkpoints, log, ...changes }).reachable.flatMap(Object.values);
  expect(reach({})).toEqual([0, 40]);
  expect(reach({ log: toy.log.toSpliced(1, 1) })).toEqual([0, 10, 40, 40]);
  const older = toy.checkpoints.with(0, { ...toy.checkpoints[0], rulesVersion: RULES_VERSION - 1 });
  expect(reach({ checkpoints: older })).toEqual([0, 0, 40, 40]);
  expect(reach({ record: { ...toy.record, firstExactCheckpoint: 2 } })).toEqual([40, 40]);
});

test("a world that is undone and played on without end keeps a record of bounded size", () => {
  const toy = new Toy();
  for (let round = 0; round < 3 * MAX_BRANCHES; round++) {
    toy.record.tick += 10;
    toy.act();
    toy.goTo({ before: toy.record.lastLogSerial });
  }
  expect(toy.record.branches).toHaveLength(MAX_BRANCHES);
  expect(new Past(toy).reachable.at(-1).toTick).toBe(toy.record.tick);
});

test("a stroke is one player's dabs with one tool and no pause, whatever others do meanwhile", () => {
  const toy = new Toy();
  for (const [atMs, who] of [
    [0, "ann"],
    [100, "bea"],
    [200, "ann"],
    [2000, "ann"],
  ])
    toy.act(atMs, who);
  expect(groupStrokes(toy.log).map(serialsOf)).toEqual([[1, 3], [2], [4]]);
});
