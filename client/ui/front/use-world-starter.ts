/** Creates a world and enters it, or keeps the reason why not. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { NewWorld } from "../../net/api.ts";
import { createWorld } from "../../net/index.ts";
import { messageOf } from "../common/words.ts";
import { goToWorld } from "../route.ts";

export interface WorldStarter {
  busy: boolean;
  refusal: string | null;
  /** `request` may throw a refusal of its own. */
  start: (request: () => NewWorld) => void;
}

export function useWorldStarter(): WorldStarter {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const onPage = useRef(true);
  useEffect(() => (): void => void (onPage.current = false), []);

  async function create(request: () => NewWorld): Promise<void> {
    setBusy(true);
    setRefusal(null);
    try {
      const { id } = await createWorld(request());
      if (onPage.current) goToWorld(id);
    } catch (error) {
      setRefusal(messageOf(error));
      setBusy(false);
    }
  }

  return { busy, refusal, start: (request): void => void (busy || create(request)) };
}
