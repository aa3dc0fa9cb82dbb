/** What the plant tool sows, and what it does when the plant in hand dies. */
import { describe, expect, it, vi } from "vitest";
import { Hand } from "../../../client/ui/tools/hand.ts";
import { Sowing } from "../../../client/ui/tools/sowing.ts";
import type { Act } from "../../../shared/protocol/acts.ts";
import { noPlantToCopy, type LineageView } from "../../../shared/protocol/flora/tree.ts";
import { lineageOf } from "../../support/lineages.ts";

const COPY_HAS_DIED = noPlantToCopy(7);
const DAB: Act = { power: "add", target: "plant", x: 5, y: 5, radius: 2 };

/** Holding plant 7 of species 1, of which the tree offers `example`. */
function holding(example: LineageView["example"]) {
  const around = {
    hand: new Hand("inspect"),
    advice: { refuse: vi.fn(), warn: vi.fn() },
    act: vi.fn(),
    readTree: vi.fn().mockResolvedValue({ day: 1, forgotten: 0, lineages: [lineageOf(1, null, { example })] }),
  };
  const sowing = new Sowing(around);
  sowing.take({ id: 7, lineage: 1, name: "Plant 1", genome: "" });
  return { sowing, ...around };
}

describe("sowing", () => {
  it("copies only when adding plants, until the founder is taken again", () => {
    const { sowing, hand } = holding(null);
    const acts: Act[] = [DAB, { ...DAB, power: "remove" }, { ...DAB, target: "rabbit" }];
    expect(hand.tool.value).toBe("plant");
    expect(acts.map((act) => sowing.complete(act).copyOf)).toEqual([7, undefined, undefined]);
    sowing.take(null);
    expect(sowing.complete(DAB)).toEqual(DAB);
  });

  it("is put down by a rewind, after which its id may be another plant's", () => {
    const { sowing, hand, advice } = holding(null);
    sowing.putDown();
    expect(hand.tool.value).toBe("inspect");
    expect(advice.warn).toHaveBeenCalledWith(expect.stringMatching(/rewound.+Plant 1/));
    hand.choose("plant");
    expect(sowing.complete(DAB)).toEqual(DAB);
  });

  it("goes on with another of the species, says so, and makes the refused dab again only once", async () => {
    const { sowing, advice, act, readTree } = holding({ id: 8, x: 0, y: 0 });
    sowing.complete(DAB);
    await Promise.all([sowing.answerRefusal(COPY_HAS_DIED), sowing.answerRefusal(COPY_HAS_DIED)]);
    expect(readTree).toHaveBeenCalledOnce();
    expect(advice.warn).toHaveBeenCalledWith(expect.stringMatching(/has died.+another Plant 1/));
    for (const id of [7, 8]) await sowing.answerRefusal(noPlantToCopy(id));
    expect(act.mock.calls).toEqual([[{ ...DAB, copyOf: 8 }]]);
    expect(advice.refuse).not.toHaveBeenCalled();
  });

  it("puts the tool down when none of the species is left", async () => {
    const { sowing, hand, advice, act } = holding(null);
    sowing.complete(DAB);
    await sowing.answerRefusal(COPY_HAS_DIED);
    expect([hand.tool.value, sowing.specimen.value, act.mock.calls]).toEqual(["inspect", null, []]);
    expect(advice.refuse).toHaveBeenCalledWith(expect.stringContaining("No Plant 1 is left"));
    expect(sowing.complete(DAB).copyOf).toBe(7);
    hand.choose("plant");
    expect(sowing.complete(DAB)).toEqual(DAB);
  });

  it("shows any other refusal, and a failure to read the tree", async () => {
    const { sowing, advice, readTree } = holding(null);
    readTree.mockRejectedValue(new Error("Down."));
    for (const reason of ["No room.", COPY_HAS_DIED]) await sowing.answerRefusal(reason);
    expect(advice.refuse.mock.calls).toEqual([["No room."], [expect.stringMatching(/has died.+Down\.$/)]]);
  });
});
