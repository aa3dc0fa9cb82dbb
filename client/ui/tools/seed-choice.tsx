/** What the plant tool has in hand, and the ways to change it. */
import type { VNode } from "preact";
import { founderGenome, spellGenome } from "../../../shared/protocol/flora/genome.ts";
import { figureOf } from "../flora/figures.ts";
import { PlantPortrait } from "../flora/portrait.tsx";
import type { SessionProps } from "../play/session.ts";

export function SeedChoice({ session: { sowing, tree } }: SessionProps): VNode {
  const specimen = sowing.specimen.value;
  return (
    <div class="seed-choice" role="group" aria-label="What to sow">
      <PlantPortrait figure={figureOf(specimen?.genome ?? spellGenome(founderGenome()))} size={40} />
      <p>
        <span class="quiet">{specimen ? "Sowing copies of" : "Sowing"}</span>{" "}
        <strong>{specimen?.name ?? "The founder"}</strong>
      </p>
      {specimen && (
        <button type="button" class="button small" title="Sow the founder instead" onClick={() => sowing.take(null)}>
          Founder
        </button>
      )}
      <button
        type="button"
        class="button small"
        title="Choose a species in the tree of life"
        onClick={() => (tree.value = { lineage: specimen?.lineage ?? null })}
      >
        Choose…
      </button>
    </div>
  );
}
