/** Runs one request at a time, and keeps the reason if it fails. */
import { useRef, useState } from "preact/hooks";
import { messageOf } from "./words.ts";

export interface Attempt {
  busy: boolean;
  refusal: string | null;
  attempt: (work: () => Promise<void>) => void;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, "attempt">>({ busy: false, refusal: null });
  const isRunning = useRef(false);

  async function run(work: () => Promise<void>): Promise<void> {
    isRunning.current = true;
    setState({ busy: true, refusal: null });
    const refusal = await work().then(() => null, messageOf);
    isRunning.current = false;
    setState({ busy: false, refusal });
  }

  return { ...state, attempt: (work): void => void (isRunning.current || run(work)) };
}
