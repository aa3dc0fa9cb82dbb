/** A living world behind the front page. It is only scenery: if it fails, the painted background stays. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { watchBackdrop } from "../../net/index.ts";
import { useLink } from "../common/use-link.ts";
import { WorldCanvas } from "../common/world-canvas.tsx";
import { calm } from "../preferences.ts";
import { isStartingWorld } from "./use-world-starter.ts";

export function Backdrop(): VNode {
  const connection = useLink(watchBackdrop);
  const [drawn, setDrawn] = useState(false);
  const emptyHand = useMemo(() => ({ brush: signal(null), selection: signal(null), following: signal(false) }), []);
  return (
    <div class="backdrop" data-drawn={drawn} aria-hidden="true">
      {connection.type === "open" && (
        <WorldCanvas
          {...emptyHand}
          link={connection.link}
          calm={calm}
          backdrop
          held={isStartingWorld}
          onReady={() => setDrawn(true)}
          onFail={() => setDrawn(false)}
        />
      )}
    </div>
  );
}
