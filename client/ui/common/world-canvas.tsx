/** Mounts the drawn world. Phaser is large, so it loads after the page has painted. */
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { WorldView, WorldViewOptions } from "../../world/world-view.ts";

interface WorldCanvasProps extends Omit<WorldViewOptions, "parent"> {
  onReady: (view: WorldView) => void;
  onFail: (error: unknown) => void;
}

export function WorldCanvas({ onReady, onFail, ...options }: WorldCanvasProps): VNode {
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let view: WorldView | undefined;
    let unmounted = false;

    async function mount(): Promise<void> {
      const { createWorldView } = await import("../../world/index.ts").catch((cause: unknown) => {
        throw new Error("Part of the game could not be loaded. Check that you are online, and try again.", { cause });
      });
      if (unmounted || !element.current) return;
      view = await createWorldView({ ...options, parent: element.current });
      if (unmounted) view.destroy();
      else onReady(view);
    }

    mount().catch(onFail);
    return (): void => {
      unmounted = true;
      view?.destroy();
    };
  }, [options.link]);

  return <div ref={element} class="world-canvas" />;
}
