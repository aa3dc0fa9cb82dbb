/** What is said just above the toolbar: an answer to the last try, what to try next, or the director's caption. */
import { TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { Caption } from "../director/director-controls.tsx";
import { HintLine } from "../guide/hint-line.tsx";
import type { SessionProps } from "../play/session.ts";
import "./prompt.css";

export function Prompt({ session }: SessionProps): VNode {
  const remark = session.advice.remark.value;
  return (
    <div class="prompt">
      <div role="log" aria-label="Advice">
        {remark ? (
          <p class="panel remark" data-kind={remark.kind}>
            <TriangleAlert size={18} /> {remark.text}
          </p>
        ) : (
          <HintLine session={session} />
        )}
      </div>
      {!remark && <Caption viewing={session.viewing} />}
    </div>
  );
}
