/** An animal: who it is, what it is doing, how it fares and what it inherited. Each part re-renders by itself. */
import { Locate, LocateFixed } from "lucide-preact";
import type { VNode } from "preact";
import type { AnimalInspection } from "../../../shared/protocol/inspection.ts";
import { useSteady } from "../common/steady.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import { pluralOf } from "../common/words.ts";
import type { Session, SessionProps } from "../play/session.ts";
import { Heading, Meter, roundBar } from "./card-parts.tsx";
import { GeneRow } from "./gene-row.tsx";
import { describeAge } from "./inspector-words.ts";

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
      ? [{ label: "Meat", colour: "#f28b7d", bar: roundBar(food) }]
      : [
          { label: "Health", colour: "#f28b7d", bar: roundBar(health) },
          { label: "Food", colour: TARGET_COLOURS.plant, bar: roundBar(food) },
          { label: "Water", colour: TARGET_COLOURS.water, bar: roundBar(water) },
          { label: "Stamina", colour: "var(--accent)", bar: roundBar(stamina) },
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
  const animal = useAnimal(session, ({ species, genes }) => ({ species, genes }));
  if (!animal) return null;
  return (
    <div class="genes">
      <h3 class="quiet">Genes, among all {pluralOf(animal.species)}</h3>
      <ul>
        {animal.genes.map((gene) => (
          <GeneRow key={gene.key} gene={gene} />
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
