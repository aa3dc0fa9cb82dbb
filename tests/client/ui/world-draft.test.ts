/** Reading the options form. */
import { describe, expect, it } from "vitest";
import {
  EMPTY_DRAFT,
  explainRefusal,
  previewSideOf,
  requestOf,
  shownValue,
  valueOnLand,
} from "../../../client/ui/front/world-draft.ts";

describe("the options form", () => {
  it("shows the preset's values, except where the player has typed", () => {
    const draft = { ...EMPTY_DRAFT, preset: "meadow", typed: { "start.wolf": "3" } };
    expect([shownValue(draft, "start.rabbit"), shownValue(draft, "start.wolf")]).toEqual(["230", "3"]);
  });

  it("refuses a planet of odd size, and previews the one that it suggests", () => {
    const draft = { ...EMPTY_DRAFT, preset: "planet", typed: { "world.side": "201" } };
    expect(() => requestOf(draft)).toThrow("world.side must be even. Try 202.");
    expect([previewSideOf(draft), previewSideOf({ ...draft, preset: "meadow" })]).toEqual([202, 201]);
  });

  it("asks only for what was filled in", () => {
    const typed = { "start.rabbit": " 1,200 ", "start.wolf": "0", "start.plants": "", genetics: "off" };
    expect(requestOf({ preset: "meadow", name: " Home ", seed: "0", typed })).toEqual({
      preset: "meadow",
      name: "Home",
      seed: 0,
      rules: { "start.rabbit": 1200, "start.wolf": 0, genetics: "off" },
    });
    expect(requestOf(EMPTY_DRAFT)).toEqual({ preset: "valley", rules: {} });
  });

  it("starts from one founder only under a preset whose plants evolve, and keeps a number typed since", () => {
    const draft = { ...EMPTY_DRAFT, fromFounder: true, typed: { "start.rabbit": "5" } };
    const founder = { "flora.start": "founder", "start.plants": 200, "start.wolf": 0, "start.rabbit": 5 };
    expect(requestOf(draft).rules).toMatchObject(founder);
    expect([valueOnLand(draft, "start.wolf"), valueOnLand(draft, "start.plants")]).toEqual(["0", "200"]);
    expect(requestOf({ ...draft, preset: "meadow" }).rules).toEqual({ "start.rabbit": 5 });
  });

  it("refuses what is not a whole number that a server would take", () => {
    expect(() => requestOf({ ...EMPTY_DRAFT, typed: { "start.wolf": "1,5" } })).toThrow("start.wolf");
    expect(() => requestOf({ ...EMPTY_DRAFT, typed: { "world.side": "5000" } })).toThrow("from 32 to 1,024");
    expect(() => requestOf({ ...EMPTY_DRAFT, seed: "lucky" })).toThrow("The seed");
  });

  it("puts a refusal in the form's words, and finds its field", () => {
    expect(explainRefusal("The rule start.wolf must be a whole number.")).toEqual({
      text: "Wolves must be a whole number.",
      fields: ["start.wolf"],
    });
    expect(explainRefusal("The server is full.")).toEqual({ text: "The server is full.", fields: [] });
  });
});
