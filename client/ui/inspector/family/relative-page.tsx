/** One member of a family: its life, and its genes beside those of the animal whose family it is. */
import { Locate } from "lucide-preact";
import type { VNode } from "preact";
import type { Gene, GeneKey } from "../../../../shared/content/genes.ts";
import type { Family, Relative } from "../../../../shared/protocol/family.ts";
import { describeChange } from "../../../../shared/protocol/trait-words.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../../common/targets.ts";
import { capitalise, formatCount } from "../../common/words.ts";
import { Heading } from "../card-parts.tsx";
import { formatTrait } from "../inspector-words.ts";
import { describeKinship, type Place } from "./family-layout.ts";
import { describeLife } from "./family-words.ts";

interface RelativePageProps {
  family: Family;
  places: readonly Place[];
  chosen: Place;
  seed: number;
  hasSexes: boolean;
  genes: readonly Gene[];
  nameOf: (relative: Relative) => string;
  onGoTo: (relative: Relative) => void;
}

export function RelativePage({
  family,
  places,
  chosen,
  seed,
  hasSexes,
  genes,
  nameOf,
  onGoTo,
}: RelativePageProps): VNode {
  const { species, members, tick, livingYoung, youngest } = family;
  const { path, relative } = chosen;
  const times = places.filter((place) => place.relative.id === relative.id).length;
  const kinship = path
    ? `${nameOf(members[0])}'s ${describeKinship(path, hasSexes)}`
    : capitalise(hasSexes ? `${relative.sex} ${species}` : species);
  return (
    <section class="relative-page" aria-label="The chosen relative" tabIndex={0}>
      <Heading icon={TARGET_ICONS[species]} colour={TARGET_COLOURS[species]} title={nameOf(relative)}>
        {kinship} · generation&nbsp;{formatCount(relative.generation)}
      </Heading>
      <p>
        {describeLife(relative, seed, tick)}{" "}
        {times > 1 && `Comes into this tree ${times === 2 ? "twice" : `${times} times`}.`}
      </p>
      {genes.length > 0 && (
        <div class="inheritance">
          <h3 class="quiet">{path ? `Genes, against ${nameOf(members[0])}'s` : "Genes, among its ancestors'"}</h3>
          <ul>
            {genes.map(({ key, label }) => (
              <Inheritance key={key} gene={key} label={label} members={members} relative={relative} />
            ))}
          </ul>
        </div>
      )}
      {!relative.fate && (
        <button type="button" class="button" onClick={() => onGoTo(relative)}>
          <Locate size={17} /> Go to {nameOf(relative)}
        </button>
      )}
      {!path && livingYoung > 0 && (
        <div class="young">
          <h3 class="quiet">
            {livingYoung > youngest.length
              ? `The youngest of ${formatCount(livingYoung)} living young`
              : "Living young"}
          </h3>
          <div class="choices">
            {youngest.map((young) => (
              <button key={young.id} type="button" class="button small" title="Go there" onClick={() => onGoTo(young)}>
                {nameOf(young)}
              </button>
            ))}
          </div>
        </div>
      )}
    </section>
  );
}

interface InheritanceProps {
  gene: GeneKey;
  label: string;
  members: readonly Relative[];
  relative: Relative;
}

/** A tick for each of the family, a ring for the animal itself, and a dot for the chosen one. */
function Inheritance({ gene, label, members, relative }: InheritanceProps): VNode {
  const values = members.map(({ traits }) => traits[gene]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const leftOf = (value: number): { left: string } => ({
    left: `${most > least ? (100 * (value - least)) / (most - least) : 50}%`,
  });
  const value = relative.traits[gene];
  const change = value / values[0] - 1;
  const isOther = relative.id !== members[0].id && Number.isFinite(change);
  return (
    <li>
      <span>{label}</span>
      <span class="gene-line" aria-hidden="true">
        {values.map((each, index) => (
          <i key={index} data-mark={index === 0 ? "self" : "kin"} style={leftOf(each)} />
        ))}
        <i data-mark="chosen" style={leftOf(value)} />
      </span>
      <span class="quiet">
        {!isOther ? formatTrait(gene, value) : Math.abs(change) < 0.005 ? "the same" : describeChange(gene, change)}
      </span>
    </li>
  );
}
