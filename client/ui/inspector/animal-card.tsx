/** An animal: who it is, what it is doing, how it fares and what it inherited. Each part re-renders by itself. */
import { Locate, LocateFixed } from "lucide-preact";
import type { VNode } from "preact";
import type { AnimalInspection } from "../../../shared/protocol/inspection.ts";
import { useSteady } from "../common/steady.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import { pluralOf } from "../common/words.ts";
import type { Session, SessionProps } from "../play/session.ts";
import { Heading, Meter, percentOf } from "./card-parts.tsx";
import { GeneRow } from "./gene-row.tsx";
import { describeAge, describeMeasure } from "./inspector-words.ts";

export function AnimalCard({ session }: SessionProps): VNode {
  return (
    <>
      <Identity session={session} />
      <Summary session={session} />
      <Vitals session={session} />
      <Genes session={session} />
      <FollowButton session={session} />
    </>
  );
}

function useAnimal<Part>({ link }: Session, pick: (animal: AnimalInspection) => Part): Part | null {
  return useSteady(() => {
    const inspection = link.inspection.value;
    return inspection?.type === "animal" ? pick(inspection) : null;
  });
}

function Identity({ session }: SessionProps): VNode | null {
  const animal = useAnimal(session, ({ name, species, sex, ageDays, generation }) => ({
    name,
    species,
    facts: `${sex} ${species} · ${describeAge(ageDays, generation)} · generation\u00a0${generation}`,
  }));
  if (!animal) return null;
  return (
    <Heading icon={TARGET_ICONS[animal.species]} colour={TARGET_COLOURS[animal.species]} title={animal.name}>
      {animal.facts}
    </Heading>
  );
}

function Summary({ session }: SessionProps): VNode {
  return <p class="summary changing">{useAnimal(session, ({ summary }) => summary)}</p>;
}

function Vitals({ session }: SessionProps): VNode {
  const meters = useAnimal(session, ({ state, health, food, water, stamina }) =>
    state === "dead"
      ? [{ label: "Meat", colour: "#f28b7d", percent: percentOf(food) }]
      : [
          { label: "Health", colour: "#f28b7d", percent: percentOf(health) },
          { label: "Food", colour: TARGET_COLOURS.plant, percent: percentOf(food) },
          { label: "Water", colour: TARGET_COLOURS.water, percent: percentOf(water) },
          { label: "Stamina", colour: "var(--accent)", percent: percentOf(stamina) },
        ],
  );
  return (
    <div class="vitals">
      {meters?.map((meter) => (
        <Meter key={meter.label} {...meter} />
      ))}
    </div>
  );
}

function Genes({ session }: SessionProps): VNode | null {
  const animal = useAnimal(session, ({ species, genes, senses }) => ({
    species,
    genes: genes.map((gene) => ({ gene, measure: describeMeasure(gene, species, senses) })),
  }));
  if (!animal) return null;
  return (
    <div class="genes">
      <h3 class="quiet">Genes, among all {pluralOf(animal.species)}</h3>
      <ul>
        {animal.genes.map((row) => (
          <GeneRow key={row.gene.key} {...row} />
        ))}
      </ul>
    </div>
  );
}

function FollowButton({ session: { following } }: SessionProps): VNode {
  const Icon = following.value ? LocateFixed : Locate;
  return (
    <button
      type="button"
      class="button"
      aria-pressed={following.value}
      onClick={() => (following.value = !following.value)}
    >
      <Icon size={17} /> Follow
    </button>
  );
}
