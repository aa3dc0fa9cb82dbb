/** One lineage: what it looks like, what set it apart, where and how well it has done, and its kin. */
import { MapPin, Sprout } from "lucide-preact";
import type { VNode } from "preact";
import { PLANT_GENES } from "../../../shared/content/flora/genes.ts";
import { founderGenome, spellGenome } from "../../../shared/protocol/flora/genome.ts";
import { changesOf, isPlantSpecies, type LineageView, type TreeOfLife } from "../../../shared/protocol/flora/tree.ts";
import { Fold } from "../common/fold.tsx";
import { capitalise } from "../common/words.ts";
import { figureOf } from "../flora/figures.ts";
import { GeneFold, GeneList } from "../flora/gene-list.tsx";
import { PlantPortrait } from "../flora/portrait.tsx";
import { lookAt, type SessionProps } from "../play/session.ts";
import { specimenOf } from "../tools/sowing.ts";
import { NumbersChart } from "./numbers-chart.tsx";
import { RangeMap } from "./range-map.tsx";
import { describeFate, describeHistory, FORM_COLOURS } from "./tree-words.ts";
import "./species-page.css";

interface SpeciesPageProps extends SessionProps {
  tree: TreeOfLife;
  lineage: LineageView;
  onChoose: (id: number) => void;
}

export function SpeciesPage({ session, tree, lineage, onChoose }: SpeciesPageProps): VNode {
  const figure = figureOf(lineage.genome);
  const parent = tree.lineages.find(({ id }) => id === lineage.parent);
  const daughters = tree.lineages.filter((each) => each.parent === lineage.id);
  const changes = changesOf(lineage);
  const origin = parent ? "its parent" : "the founder";
  return (
    <>
      <header class="species-heading">
        <PlantPortrait figure={figure} size={104} />
        <div>
          <h3>{lineage.name}</h3>
          <p class="summary">
            {capitalise(figure.look.form)} · {describeFate(lineage)}
          </p>
          <p class="quiet">{describeHistory(lineage)}</p>
        </div>
      </header>
      <Deeds session={session} lineage={lineage} />
      <section>
        <h4>What set it apart from {origin}</h4>
        {changes.length === 0 && <p class="quiet">Nothing: it began just like {origin}.</p>}
        {changes.map(({ gene, from, to, words }) => (
          <GeneFold key={gene.key} title={capitalise(words)} gene={gene} value={to} from={from} other={origin} />
        ))}
      </section>
      <section>
        <h4>Range</h4>
        <RangeMap lineage={lineage} link={session.link} />
      </section>
      <section>
        <h4>Numbers</h4>
        <NumbersChart lineage={lineage} today={Math.max(1, tree.day)} colour={FORM_COLOURS[figure.look.form]} />
      </section>
      <Kin title="Descends from" kin={parent ? [parent] : []} onChoose={onChoose} />
      <Kin title="Daughter species" kin={daughters.filter(isPlantSpecies)} onChoose={onChoose} />
      <Kin title="Small offshoots" kin={daughters.filter((each) => !isPlantSpecies(each))} onChoose={onChoose} />
      <Fold title="Mean genes" aside={`${PLANT_GENES.length}, against ${origin}`}>
        <GeneList genome={lineage.genome} otherGenome={parent?.genome ?? spellGenome(founderGenome())} other={origin} />
      </Fold>
    </>
  );
}

function Deeds({ session, lineage }: SessionProps & { lineage: LineageView }): VNode | null {
  const { example } = lineage;
  if (!example) return null;
  const { tree, selection, sowing, hand } = session;
  const go = (): void => {
    tree.value = null;
    hand.choose("inspect");
    lookAt(session, example);
    selection.value = { type: "plant", id: example.id };
  };
  const sow = (): void => {
    tree.value = selection.value = null;
    sowing.take(specimenOf(lineage));
  };
  return (
    <div class="flora-buttons">
      <button type="button" class="button" onClick={go}>
        <MapPin size={17} /> Go there
      </button>
      {hand.allowed.value.includes("plant") && (
        <button type="button" class="button primary" onClick={sow}>
          <Sprout size={17} /> Sow it
        </button>
      )}
    </div>
  );
}

function Kin({
  title,
  kin,
  onChoose,
}: { title: string; kin: LineageView[] } & Pick<SpeciesPageProps, "onChoose">): VNode | null {
  if (kin.length === 0) return null;
  return (
    <section>
      <h4>{title}</h4>
      <ul class="kin">
        {kin.map(({ id, name, extinctDay }) => (
          <li key={id}>
            <button type="button" class="button small" onClick={() => onChoose(id)}>
              {name} {extinctDay !== null && <span class="quiet">lost</span>}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
