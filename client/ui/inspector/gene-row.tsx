/** One gene: its eight bits, where the animal stands among its kind, and the value that it gives. */
import type { VNode } from "preact";
import { GENES } from "../../../shared/content/genes.ts";
import type { GeneInspection } from "../../../shared/protocol/inspection.ts";
import { formatPercent } from "../common/words.ts";
import { describeRank } from "./inspector-words.ts";
import "./gene-row.css";

export function GeneRow({ gene, measure }: { gene: GeneInspection; measure: string }): VNode {
  const { key, bits, value, rank, histogram, bin } = gene;
  const about = GENES.find((gene) => gene.key === key);
  const tallest = Math.max(1, ...histogram);
  return (
    <li class="gene" title={about && `${about.use}. ${about.cost}. Its value is ${value.toFixed(2)}.`}>
      <span>{about?.label}</span>
      <span class="gene-bits" role="img" aria-label={`Bits ${bits}`} title={`Bits ${bits}`}>
        {Array.from(bits, (bit, index) => (
          <i key={index} data-set={bit === "1"} />
        ))}
      </span>
      <span class="histogram" role="img" aria-label={`Above ${formatPercent(rank)} of its kind`}>
        {histogram.map((count, index) => (
          <i key={index} data-own={index === bin} style={{ height: `${(100 * count) / tallest}%` }} />
        ))}
      </span>
      <span class="gene-rank">{describeRank(key, rank)}</span>
      <span class="gene-value">{measure}</span>
    </li>
  );
}
