/** An answer from the server that a component keeps fresh for as long as it is on the page. */
import { useEffect, useMemo } from "preact/hooks";
import { Polled } from "./polled.ts";

/** It starts afresh when `subject` changes. */
export function usePolled<Answer>(
  ask: () => Promise<Answer>,
  everyMs: number,
  subject: unknown,
): { answer: Answer | null; trouble: string | null } {
  const polled = useMemo(() => new Polled(ask, everyMs), [subject]);
  useEffect(() => polled.start(), [polled]);
  return { answer: polled.answer.value, trouble: polled.trouble.value };
}
