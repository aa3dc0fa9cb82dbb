/** The choice of species and gene for an overlay of animals, over its legend. */
import type { VNode } from "preact";
import { traitWords } from "../../../shared/protocol/trait-words.ts";
import { OVERLAYS, type LifeKey } from "../../world/overlay-scales.ts";
import { Choices } from "../common/choices.tsx";
import { capitalise, pluralOf } from "../common/words.ts";
import { ScaleLegend } from "./legend.tsx";
import type { LifeOverlay } from "./life-overlay.ts";

export function LifeLegend({ overlay, life }: { overlay: LifeKey; life: LifeOverlay }): VNode {
  const [species = null, gene, polled] = [life.species.value, life.gene.value, life.polled.value];
  const they = species ? pluralOf(species) : "animals";
  const { less, more } = traitWords(gene);
  const scale = polled?.answer.value?.scale ?? OVERLAYS[overlay];
  const note = overlay === "density" ? `Where the ${they} are` : `${capitalise(less)} to ${more}. Grey: no ${they}`;
  return (
    <>
      <Choices
        label="Which species"
        choices={life.offered.value.map((key) => ({ key, label: capitalise(pluralOf(key)) }))}
        chosen={species}
        onChoose={(key) => (life.wished.value = key)}
      />
      {overlay === "traits" && (
        <Choices label="Which gene" choices={life.genes} chosen={gene} onChoose={(key) => (life.gene.value = key)} />
      )}
      <ScaleLegend scale={{ ...scale, note: polled?.trouble.value ?? note }} />
    </>
  );
}
