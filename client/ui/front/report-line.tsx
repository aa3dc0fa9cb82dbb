/** How something went, in a sentence with an icon. */
import { CircleCheck, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import type { Report } from "./front-words.ts";

export function ReportLine({ text, isTrouble }: Report): VNode {
  return (
    <p class="report-line" data-trouble={isTrouble} role={isTrouble ? "alert" : undefined}>
      {isTrouble ? <TriangleAlert size={18} /> : <CircleCheck size={18} />} {text}
    </p>
  );
}
