/** Makes a world and enters it, or keeps the reason why not. */
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { CreatedWorld } from "../../../shared/protocol/http.ts";
import { goToWorld } from "../route.ts";
import { useAttempt, type Attempt } from "../common/use-attempt.ts";

/** The front page's scenery stands still meanwhile, which leaves the processor to the new world. */
export const isStartingWorld = signal(false);

export interface WorldStarter extends Attempt {
  /** `make` may throw a refusal of its own. */
  start: (make: () => Promise<CreatedWorld>) => void;
}

export function useWorldStarter(): WorldStarter {
  const { busy, refusal, attempt } = useAttempt();
  const onPage = useRef(true);
  useEffect(() => (): void => void (onPage.current = false), []);

  function start(make: () => Promise<CreatedWorld>): void {
    attempt(async () => {
      isStartingWorld.value = true;
      const { id } = await make().finally(() => (isStartingWorld.value = false));
      if (onPage.current) goToWorld(id);
    });
  }

  return { busy, refusal, attempt, start };
}
