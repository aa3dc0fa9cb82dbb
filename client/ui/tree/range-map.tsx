/** Where a lineage grows, with a ring on the plant that "Go there" leads to. */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { LineageView } from "../../../shared/protocol/flora/tree.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { formatPercent } from "../common/words.ts";
import { paintRange, pictureLand } from "./range-picture.ts";

export function RangeMap({ lineage, link }: { lineage: LineageView; link: WorldLink }): VNode {
  const { range, example, extinctDay } = lineage;
  const { info, overview } = link;
  const canvas = useRef<HTMLCanvasElement>(null);
  const land = useMemo(() => pictureLand(info, overview.ground), [link]);
  const { width, height } = land;
  const { rgba, landShare } = useMemo(() => paintRange(range, info, land), [range, land]);
  useLayoutEffect(
    () => canvas.current?.getContext("2d")?.putImageData(new ImageData(rgba, width, height), 0, 0),
    [rgba],
  );

  const share = landShare > 0 && landShare < 0.01 ? "under 1%" : formatPercent(landShare);
  const caption = `${extinctDay === null ? "Its range covers" : "At its peak its range covered"} ${share} of the land.`;
  return (
    <figure class="range-map" data-shape={link.rules.value["world.shape"]}>
      <div class="range-frame" style={{ "--across": width / (width + height) }}>
        <div>
          <canvas ref={canvas} width={width} height={height} role="img" aria-label="Range map" />
          {example && (
            <i style={{ left: `${(100 * example.x) / info.width}%`, top: `${(100 * example.y) / info.height}%` }} />
          )}
        </div>
      </div>
      <figcaption class="quiet">{caption}</figcaption>
    </figure>
  );
}
