/** The whole world in small, with the zoom buttons. The drawn world paints it and answers its clicks. */
import { Minus, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { WorldView } from "../../world/world-view.ts";
import { IconButton } from "../common/icon-button.tsx";
import "./minimap.css";

const ZOOM_STEP = 1.4;

export function Minimap({ view }: { view: WorldView }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? view.attachMinimap(canvas.current) : undefined), [view]);
  return (
    <section class="panel minimap" aria-label="Map">
      <canvas ref={canvas} role="img" aria-label="The whole world. Click to go there." />
      <div class="minimap-zoom">
        <IconButton icon={Minus} label="Zoom out" shortcut="-" onClick={() => view.zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={Plus} label="Zoom in" shortcut="+" onClick={() => view.zoomBy(ZOOM_STEP)} />
      </div>
    </section>
  );
}
