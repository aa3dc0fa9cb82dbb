/** A little globe, for the card of a preset that makes a planet. */
import type { VNode } from "preact";

const RADIUS = 43;
const CONTINENTS =
  "M-34-25q10-12 24-8t5 12-12 8-2 8 12 5 6 14-8 17-9-6-5-15-9-14-2-21z" +
  "M12-26q12-8 24 0t12 20-9 4-8 8-7 16-8-6-5-15 3-13-2-14z" +
  "M29 21q5-3 7 1t-5 7-2-8z";

export function PlanetPicture(): VNode {
  return (
    <svg class="preset-picture" viewBox="-76 -53 152 106" aria-hidden="true">
      <clipPath id="planet-disc">
        <circle r={RADIUS} />
      </clipPath>
      <radialGradient id="planet-shade" cx="0.36" cy="0.33" r="0.75">
        <stop offset="0" stop-color="#fff6d8" stop-opacity={0.22} />
        <stop offset="0.5" stop-color="#12305a" stop-opacity={0} />
        <stop offset="1" stop-color="#0e2248" stop-opacity={0.65} />
      </radialGradient>
      <circle r={RADIUS + 5} fill="#c4ecff" opacity={0.1} />
      <circle r={RADIUS + 2} fill="#c4ecff" opacity={0.25} />
      <g clip-path="url(#planet-disc)" stroke-linejoin="round" stroke-linecap="round">
        <circle r={RADIUS} fill="#3a8cc4" />
        <path d={CONTINENTS} fill="none" stroke="#6fd0d4" stroke-width={6} />
        <path d={CONTINENTS} fill="#86bf55" stroke="#ead9a4" stroke-width={1.6} />
        <path d="M17-11q8-6 16-1t-4 7-12-6z" fill="#d9c77c" />
        <path d="M-17 4q7-1 10 5t-4 9-6-14zM-28-24q8-6 14-4t-3 8-11-4zM19-23q7-3 13 2t-5 4-8-6z" fill="#4a9a4c" />
        <path d="M-28-34q8 2 14-1t14 1 14-1 14 1L0-60zM-22 38q8-4 14-1t14-1 16 2L0 60z" fill="#f7f7f2" />
        <path d="M-41 9h13m-9 4h12M-3-15h11m-15 4h10M5 27h14" stroke="#ffffff" stroke-width={3} opacity={0.8} />
        <circle r={RADIUS} fill="url(#planet-shade)" />
      </g>
    </svg>
  );
}
