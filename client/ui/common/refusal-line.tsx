/** The server's reason for turning a change down, beside the controls: on a phone their card covers the rest. */
import type { VNode } from "preact";
import "./refusal-line.css";

export function RefusalLine({ reason }: { reason: string | null }): VNode | null {
  return reason === null ? null : <p class="refusal-line">{reason}</p>;
}
