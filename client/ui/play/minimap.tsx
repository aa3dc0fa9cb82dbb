/** The whole world in small, over the camera's buttons. The drawn world paints it and answers its clicks. */
import { Maximize2, Minus, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { WorldView } from "../../world/world-view.ts";
import { IconButton } from "../common/icon-button.tsx";
import { DirectorButton } from "../director/director-controls.tsx";
import type { Viewing } from "../director/viewing.ts";
import "./minimap.css";

const ZOOM_STEP = 1.4;

export function Minimap({ view, viewing }: { view: WorldView; viewing: Viewing }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? view.attachMinimap(canvas.current) : undefined), [view]);
  return (
    <section class="panel minimap" aria-label="Map">
      <canvas ref={canvas} role="img" aria-label="The whole world. Click to go there." />
      <div class="camera-buttons">
        <IconButton icon={Minus} label="Zoom out" shortcut="-" onClick={() => view.zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={Plus} label="Zoom in" shortcut="+" onClick={() => view.zoomBy(ZOOM_STEP)} />
        <DirectorButton viewing={viewing} />
        <IconButton icon={Maximize2} label="Clean view" shortcut="V" onClick={() => (viewing.clean.value = true)} />
      </div>
    </section>
  );
}
