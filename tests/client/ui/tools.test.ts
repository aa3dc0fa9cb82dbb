/** What the toolbar says and allows: refusals, warnings, first steps, roles and the budget. */
import { afterEach, describe, expect, it, vi } from "vitest";
import { Advice } from "../../../client/ui/tools/advice.ts";
import { noteBudget, pointsAt } from "../../../client/ui/tools/budget.ts";
import { Hand } from "../../../client/ui/tools/hand.ts";
import { nextStep, warningFor, type Stock } from "../../../client/ui/tools/needs.ts";
import { keyOf, TOOLS, toolsFor } from "../../../client/ui/tools/tools.ts";
import { RemovalTally } from "../../../client/world/input/removal-tally.ts";
import { POWERS } from "../../../shared/content/powers.ts";
import type { Act } from "../../../shared/protocol/acts.ts";

const BARE: Stock = { water: false, plant: false, rabbit: false, wolf: false };

afterEach(() => void vi.useRealTimers());

describe("advice", () => {
  it("shows and sounds a repeated refusal once, until it stops coming", () => {
    vi.useFakeTimers();
    const play = vi.fn();
    const advice = new Advice(play);
    for (let dab = 0; dab < 20; dab++) {
      advice.refuse("There is no dry ground there.");
      vi.advanceTimersByTime(1000);
    }
    expect(advice.remark.value?.text).toBe("There is no dry ground there.");
    expect(play.mock.calls).toEqual([["refuse"]]);
    vi.runAllTimers();
    expect(advice.remark.value).toBeNull();
  });

  it("leads from water to plants to rabbits", () => {
    const had = [{}, { rabbit: true }, { water: true }, { water: true, plant: true }];
    expect(had.map((stock) => nextStep({ ...BARE, ...stock }))).toEqual(["water", "water", "plant", "rabbit"]);
    expect(nextStep({ water: true, plant: true, rabbit: true, wolf: false })).toBeNull();
  });

  it.each([
    ["rabbit", {}, "These rabbits have nothing to drink or eat. Make a pond, and add plants."],
    ["rabbit", { plant: true }, "These rabbits have nothing to drink. Make a pond."],
    ["wolf", { water: true, plant: true }, "These wolves have nothing to eat. Add rabbits."],
    ["wolf", { water: true, rabbit: true }, null],
    ["plant", {}, null],
  ] as const)("on adding a %s to a world with %o, warns: %s", (added, stock, warning) => {
    expect(warningFor(added, { ...BARE, ...stock }, { grass: "off" })).toBe(warning);
  });

  it("knows that grass is food for grazers alone, and that animals with reflexes do not drink", () => {
    const rules = { grass: "on", behaviour: "reflexes" } as const;
    expect(warningFor("rabbit", BARE, rules)).toBeNull();
    expect(warningFor("hawk", BARE, rules)).toBe("These hawks have nothing to eat. Add rabbits.");
  });
});

describe("a stroke of Remove", () => {
  const dabs: Act[] = [1, 2].map((x) => ({ power: "remove", target: "wolf", x, y: 0, radius: 1 }));

  it.each([
    [[0, 0], "wolf"],
    [[1, 0], null],
    [[0], null],
  ])("answered with %j was in vain for: %s", (answers, verdict) => {
    const tally = new RemovalTally();
    for (const dab of dabs) tally.noteSent(dab);
    answers.forEach((changed, index) => tally.noteAnswer({ ...dabs[index], changed }));
    expect([tally.takeFruitless(), tally.takeFruitless()]).toEqual([verdict, null]);
  });
});

describe("roles", () => {
  it("leaves a spectator only Inspect, whatever was in hand or is asked for", () => {
    const hand = new Hand("wolf");
    hand.allow(toolsFor({ act: "Watching.", ping: "Watching." }, false));
    hand.choose("water");
    expect([hand.allowed.value, hand.tool.value, hand.brush.value]).toEqual([["inspect"], "inspect", null]);
  });

  it.each([false, true])("offers just the powers that there are (to a visitor: %s)", (isVisitor) => {
    const hand = new Hand("spring");
    hand.allow(toolsFor({ act: null, ping: null }, isVisitor));
    expect(hand.removable.value).toContain(hand.target.value);
    const offered = hand.allowed.value.flatMap((tool) => {
      hand.choose(tool);
      const { power, target } = hand.brush.value ?? {};
      return (power === "remove" ? hand.removable.value : target ? [target] : []).map((each) => `${power} ${each}`);
    });
    const powers = POWERS.filter(({ forVisitors }) => forVisitors || !isVisitor);
    expect(offered.toSorted()).toEqual(powers.map(({ power, target }) => `${power} ${target}`).toSorted());
  });

  it("gives no two tools one key, and none a key that moves the view", () => {
    const keys = [...TOOLS.flatMap((tool) => keyOf(tool) ?? []), "W", "A", "S", "D", "C", "V"];
    expect(new Set(keys).size).toBe(keys.length);
  });

  it("refills a budget from when it came, up to its limit", () => {
    const budget = { points: 2, maxPoints: 20, pointsPerSecond: 0.25 };
    noteBudget(budget, 1000);
    expect([1000, 3000, 999_000].map((nowMs) => pointsAt(budget, nowMs))).toEqual([2, 2.5, 20]);
  });
});
