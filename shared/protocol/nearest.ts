/** What somebody most likely meant, for a refusal to suggest. */
import { distance } from "fastest-levenshtein";

const MAX_COMPARED_LENGTH = 64;

/** Ignores case. The start of a name, or its last part alone, counts as nearly right: "of" is off, "side" is world.side. */
export function nearestName<Name extends string>(typed: string, names: readonly Name[]): Name {
  const wanted = typed.trim().toLowerCase().slice(0, MAX_COMPARED_LENGTH);
  const distances = names.map((each) => {
    const name = each.toLowerCase();
    const lastPart = name.split(/[.-]/).at(-1) ?? name;
    return Math.min(
      distance(wanted, name),
      distance(wanted, lastPart) + 0.25,
      name.startsWith(wanted) ? 0.5 : Infinity,
    );
  });
  return names[distances.indexOf(Math.min(...distances))];
}
