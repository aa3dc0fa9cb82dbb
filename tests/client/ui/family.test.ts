/** The family tree's layout and words. */
import { expect, it } from "vitest";
import { describeKinship, layOutFamily } from "../../../client/ui/inspector/family/family-layout.ts";
import { describeAncestors, describeLife } from "../../../client/ui/inspector/family/family-words.ts";
import { animalName } from "../../../shared/content/names.ts";
import type { Family, Relative } from "../../../shared/protocol/family.ts";

const relative = (id: number, more: Partial<Relative> = {}) =>
  ({
    id,
    generation: 9,
    sinceTick: 240,
    mother: 2 * id,
    father: 2 * id + 1,
    young: 3,
    fate: null,
    ...more,
  }) as Relative;
const familyOf = (members: Relative[]) => ({ species: "rabbit", tick: 1200, members }) as Family;

it("gives five full generations 16 rows, with each child midway between its parents", () => {
  const places = layOutFamily(familyOf(Array.from({ length: 63 }, (_, at) => relative(at + 1))));
  const rowOf = (path: string) => places.find((place) => place.path === path)!.row;
  expect([places.length, rowOf("mmmm"), rowOf("ffff")]).toEqual([31, 0, 15]);
  for (const { path, row } of places.slice(0, 15)) expect(row).toBe((rowOf(`${path}m`) + rowOf(`${path}f`)) / 2);
});

it("shows an ancestor in each of its places", () => {
  const places = layOutFamily(
    familyOf([relative(1), relative(2, { father: 9 }), relative(3, { father: 9 }), relative(9)]),
  );
  expect(places.filter((place) => place.relative.id === 9).map(({ path }) => path)).toEqual(["mf", "ff"]);
  expect([describeKinship("fmf", true), describeKinship("mm", false)]).toEqual(["great-grandfather", "grandparent"]);
});

it("tells how the ancestors lived and died", () => {
  const fate = { tick: 720, loss: "eaten", killer: { species: "fox", id: 5 } } as const;
  const members = [relative(1), relative(2, { fate }), relative(3), relative(4, { fate })];
  expect(describeAncestors(familyOf(members))).toBe("Of 3 ancestors on record, 2 were eaten and 1 is alive.");
  expect(describeLife(members[1], 7, 1200)).toBe(
    `Born on day 2. Killed by ${animalName("fox", 5, 7)} the fox on day 6, 4 days old. Had 3 young.`,
  );
});
