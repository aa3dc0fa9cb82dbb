/** A genome beside another, folded by group. Each gene unfolds into what it gains and costs. */
import type { VNode } from "preact";
import { PLANT_GENE_GROUPS, PLANT_GENES, Gene, type PlantGene } from "../../../shared/content/flora/genes.ts";
import { parseGenome, readGenes } from "../../../shared/protocol/flora/genome.ts";
import { Fold } from "../common/fold.tsx";
import { capitalise } from "../common/words.ts";
import { describeDifference, formatGene, shareOf } from "./flora-words.ts";
import "./gene-list.css";

interface GeneListProps {
  genome: string;
  otherGenome: string;
  /** Whose the other is, such as "its species’ mean". */
  other: string;
}

export function GeneList({ genome, otherGenome, other }: GeneListProps): VNode {
  const [own, others] = [genome, otherGenome].map((text) => readGenes(parseGenome(text)));
  return (
    <div class="gene-list">
      <p class="quiet">The dot is its own value, and the line is {other}. Open a gene for what it gains and costs.</p>
      {PLANT_GENE_GROUPS.map((group) => {
        const genes = PLANT_GENES.filter((gene) => gene.group === group);
        return (
          <Fold key={group} title={capitalise(group)} aside={describeDifference(genes, own, others) ?? "much the same"}>
            {genes.map((gene) => (
              <GeneFold
                key={gene.key}
                gene={gene}
                value={own[Gene[gene.key]]}
                from={others[Gene[gene.key]]}
                other={other}
              />
            ))}
          </Fold>
        );
      })}
    </div>
  );
}

interface GeneProps {
  gene: PlantGene;
  value: number;
  from: number;
}

/** `title` stands in for the gene's name. */
export function GeneFold({ title, other, ...props }: GeneProps & { title?: string; other: string }): VNode {
  const { gene, value, from } = props;
  return (
    <Fold
      title={title ?? gene.name}
      aside={
        <>
          <GeneTrack {...props} />
          <span class="gene-figure">{formatGene(gene, value)}</span>
        </>
      }
    >
      <div class="gene-about">
        <p>
          {gene.name} is {formatGene(gene, value)}, against {formatGene(gene, from)} for {other}.
        </p>
        {gene.cost === null ? (
          <p>{gene.gain}. It changes only how the plant looks.</p>
        ) : (
          <>
            <p>
              <strong class="gain">If high:</strong> {gene.gain}.
            </p>
            <p>
              <strong class="cost">The cost:</strong> {gene.cost}.
            </p>
          </>
        )}
      </div>
    </Fold>
  );
}

function GeneTrack({ gene, value, from }: GeneProps): VNode {
  const [own, other] = [value, from].map((each) => `${100 * shareOf(gene, each)}%`);
  return (
    <svg class="gene-track" aria-hidden="true">
      <line class="gene-range" x1="0" x2="100%" y1="7" y2="7" />
      <line class="gene-change" x1={other} x2={own} y1="7" y2="7" />
      <line class="gene-other" x1={other} x2={other} y1="1" y2="13" />
      <circle cx={own} cy="7" r="3.5" />
    </svg>
  );
}
