/** A plant's picture. The art loads apart from the page; without it, a sprout stands in. */
import { Sprout } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PlantFigure } from "../../../shared/protocol/flora/look.ts";
import "./portrait.css";

/** `size` is in CSS pixels. The words beside it say what it is. */
export function PlantPortrait({ figure, size }: { figure: PlantFigure; size: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hasFailed, setFailed] = useState(false);
  const pixels = Math.round(size * devicePixelRatio);
  useEffect(() => {
    let isWanted = true;
    import("../../world/flora/portrait.ts")
      .then(({ drawPlantPortrait }) =>
        isWanted && canvas.current ? drawPlantPortrait(canvas.current, figure) : undefined,
      )
      .catch(() => setFailed(true));
    return (): void => void (isWanted = false);
  }, [JSON.stringify(figure), pixels]);
  return (
    <span class="plant-portrait" aria-hidden="true" style={{ width: `${size}px`, height: `${size}px` }}>
      {hasFailed ? <Sprout size={size / 2} /> : <canvas ref={canvas} width={pixels} height={pixels} />}
    </span>
  );
}
