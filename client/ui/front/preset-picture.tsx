/** A little diorama of a preset, sketched from its rules: its size, lakes, woods, mountains or sea. */
import type { VNode } from "preact";
import type { Preset } from "../../../shared/content/presets.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import { completeRules } from "../../../shared/protocol/rules.ts";
import { PlanetPicture } from "./planet-picture.tsx";

interface Spot {
  x: number;
  y: number;
}

const MAX_LAKES = 7;
const MAX_TREES = 30;
const PEAKS = [
  { x: 0, y: -27, height: 27 },
  { x: -21, y: -19, height: 24 },
  { x: 22, y: -18, height: 21 },
  { x: -41, y: -8, height: 16 },
  { x: 42, y: -8, height: 14 },
];

const NEAR_PEAKS = [
  { x: 34, y: 6, height: 26 },
  { x: -38, y: 6, height: 21 },
  { x: 2, y: 26, height: 15 },
];
const ISLANDS = [
  { x: -2, y: -17, radius: 16 },
  { x: -36, y: 1, radius: 13 },
  { x: 33, y: -1, radius: 17 },
  { x: -2, y: 17, radius: 14 },
];

export function PresetPicture({ preset }: { preset: Preset }): VNode {
  const rules = completeRules(preset.rules);
  if (rules["world.shape"] === "planet") return <PlanetPicture />;
  const side = rules["world.side"];
  const isHigh = rules["world.landform"] === "highlands";
  if (!isHigh && rules["world.seaLevel"] > 0) return <Islands />;
  const isValley = isHigh || rules["world.landform"] === "valley";
  const lakeCount = isHigh
    ? 2
    : Math.min(isValley ? 3 : MAX_LAKES, Math.round((rules["world.lakes"] * side * side) / 10_000));
  const lakeRadius = isValley ? 11 : Math.max(6, (140 * rules["world.lakeRadius"]) / side);
  const lakes = scatter(lakeCount, 0.62, 0.3);
  const trees = scatter(Math.min(MAX_TREES, Math.round((rules["world.trees"] * side) / 900)), 0.88, 4)
    .filter((tree) => lakes.every((lake) => Math.hypot(tree.x - lake.x, 2 * (tree.y - lake.y)) > lakeRadius + 3))
    .filter(({ x, y }) => !isValley || y > Math.abs(x) / 2 - 22)
    .toSorted((a, b) => a.y - b.y);

  return (
    <svg class="preset-picture" viewBox="-76 -56 152 106" aria-hidden="true">
      <g transform={`scale(${isValley ? 1 : Math.min(1.04, 0.66 + side / 1300)})`}>
        <path d="M-70 0 0 35v10l-70-35z" fill="#96693f" />
        <path d="M70 0 0 35v10l70-35z" fill="#6b4830" />
        <path d="M-70 0 0 35 70 0v3L0 38l-70-35z" fill={lakeCount > 0 ? "#558f3c" : "#948c45"} />
        <path d="M0-35 70 0 0 35-70 0z" fill={lakeCount > 0 ? "#86bf55" : "#bfba6a"} />
        {scatter(6, 0.7, 11).map(({ x, y }) => (
          <ellipse key={x} cx={x} cy={y} rx={15} ry={7} fill="#e9f0a0" opacity={0.2} />
        ))}
        {isValley && PEAKS.map((peak) => <Peak key={peak.x} {...peak} />)}
        {lakes.map(({ x, y }) => (
          <g key={x} transform={`translate(${x} ${y}) scale(${lakeRadius} ${lakeRadius / 2})`}>
            <circle r={1.22} fill="#ead9a4" />
            <circle r={1} fill="#6fd0d4" />
            <circle r={0.66} fill="#3a8cc4" />
          </g>
        ))}
        {isHigh && NEAR_PEAKS.map((peak) => <Peak key={peak.x} {...peak} />)}
        {SPECIES.some(({ key, flight }) => flight && rules[`start.${key}`] > 0) && (
          <path
            d="M-52-36q5-4 8 1 3-5 8-1M34-44q4-3 6 1 2-4 6-1"
            fill="none"
            stroke="#f3e4cc"
            stroke-width={1.8}
            stroke-linecap="round"
          />
        )}
        {trees.map((tree, index) => (
          <Tree key={tree.x} {...tree} isFir={index % 3 !== 0} />
        ))}
      </g>
    </svg>
  );
}

function Islands(): VNode {
  return (
    <svg class="preset-picture" viewBox="-76 -56 152 106" aria-hidden="true">
      <path d="M-70 0 0 35v10l-70-35z" fill="#2f74ab" />
      <path d="M70 0 0 35v10l70-35z" fill="#245a88" />
      <path d="M0-35 70 0 0 35-70 0z" fill="#3a8cc4" />
      {ISLANDS.map(({ x, y, radius }, index) => (
        <g key={y}>
          <g transform={`translate(${x} ${y}) scale(${radius} ${radius / 2})`}>
            <circle r={1.3} fill="#6fd0d4" />
            <circle r={1} fill="#ead9a4" />
            <circle r={0.8} fill="#86bf55" />
          </g>
          {index === 0 ? <Peak x={x} y={y - 1} height={13} /> : <Tree x={x + 2} y={y + 1} isFir={false} />}
        </g>
      ))}
    </svg>
  );
}

function Peak({ x, y, height }: Spot & { height: number }): VNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${height / 10})`}>
      <path d="M-7 1 0-10 1 4z" fill="#b3aca6" />
      <path d="M7 1 0-10 1 4z" fill="#77809a" />
      <path d="M0-10l2.5 4-1.5-.5L0-5l-1-1.5-1.5.5z" fill="#f7f7f2" />
    </g>
  );
}

function Tree({ x, y, isFir }: Spot & { isFir: boolean }): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <ellipse cx={1.5} rx={4} ry={1.6} fill="#1d4a35" opacity={0.3} />
      <path d="M-.7 0h1.4v-4H-.7z" fill="#6b4830" />
      {isFir ? <path d="M0-14 4-2h-8z" fill="#2b7058" /> : <circle cy={-6.5} r={4.2} fill="#3f9440" />}
      {isFir ? <path d="M0-14v12h-4z" fill="#3f8c68" /> : <circle cx={-1} cy={-7.5} r={2.7} fill="#63b44e" />}
    </g>
  );
}

/** Evenly spread spots on the slab, from the R2 low-discrepancy sequence. `spread` is 1 to reach its edges. */
function scatter(count: number, spread: number, offset: number): Spot[] {
  return Array.from({ length: count }, (_spot, index) => {
    const east = spread * ((((index + offset) * 0.7549 + 0.5) % 1) - 0.5);
    const south = spread * ((((index + offset) * 0.5698 + 0.5) % 1) - 0.5);
    return { x: 70 * (east - south), y: 35 * (east + south) };
  });
}
