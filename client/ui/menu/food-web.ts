/** Who eats what, in one sentence made from the species' records. */
import type { Species } from "../../../shared/content/species.ts";
import { capitalise, pluralOf } from "../common/words.ts";

/** Those with one diet are named together. */
export function describeFoodWeb(species: readonly Species[]): string {
  const list = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);
  const dietOf = ({ eatsPlants, prey }: Species): string =>
    list([...(eatsPlants ? ["plants"] : []), ...prey.map(pluralOf)]);
  const clauses = [...new Set(species.map(dietOf))].map(
    (diet) => `${list(species.filter((each) => dietOf(each) === diet).map(({ plural }) => plural))} eat ${diet}`,
  );
  return `${capitalise(clauses.join("; "))}.`;
}
