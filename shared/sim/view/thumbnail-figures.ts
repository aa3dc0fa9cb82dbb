/** The thumbnail's trees, plants and animals, each a few pixels across. Animals face right. */
import type { FigureKey } from "../../content/species/record.ts";
import { oval, type Shape } from "./thumbnail-canvas.ts";

const SHADOW = 0x16303a;
const FUR = 0x2f3850;
const RUSSET = 0xe8691f;
const PLUMAGE = 0x5e3a26;

export function broadleaf(dark: number, light: number): Shape[] {
  return [
    [SHADOW, 0.28, oval(1, 0.2, 2.6, 1.1)],
    [0x6b4a33, 1, oval(0, -0.6, 0.5, 1.2)],
    [dark, 1, oval(0, -3.2, 2.5, 2.3)],
    [light, 1, oval(-0.6, -3.8, 1.7, 1.5)],
  ];
}

const inCone = (x: number, y: number): boolean => y < -0.4 && Math.abs(x) < (y + 7.6) * 0.3;

export const BROADLEAVES = [
  broadleaf(0x2f7a3f, 0x55a845),
  broadleaf(0x3c8439, 0x74b848),
  broadleaf(0x2b7045, 0x4a9e4c),
  broadleaf(0x3c8439, 0x62b046),
  broadleaf(0x8f7a38, 0xcfa650),
];

export function conifer(dark: number, light: number): Shape[] {
  return [
    [SHADOW, 0.28, oval(1, 0.1, 2.3, 1)],
    [dark, 1, inCone],
    [light, 1, (x, y) => x < 0 && inCone(x, y)],
  ];
}

export const CONIFER = conifer(0x1d5148, 0x3a8465);

export function bush(dark: number, light: number): Shape[] {
  return [
    [dark, 1, oval(0, -0.6, 1.6, 1.2)],
    [light, 1, oval(-0.4, -1, 1, 0.7)],
  ];
}

export const BOULDER: Shape[] = [
  [0x6f7280, 1, oval(0, -0.4, 1.6, 1.2)],
  [0xb9b7b2, 1, oval(-0.4, -0.8, 1.1, 0.8)],
];

export const PLANT: Shape[] = [[0x3b8a3c, 0.85, oval(0, 0, 1.3, 0.9)]];

export const ANIMALS: Record<FigureKey, Shape[]> = {
  rabbit: [
    [0x4a3826, 0.6, oval(0.2, 0, 2, 1.4)],
    [0xfff4de, 1, oval(0, -0.6, 1.5, 1.15)],
    [0xfff4de, 1, oval(1, -1.8, 0.55, 1.3)],
  ],
  fox: [
    [SHADOW, 0.3, oval(0.2, 0.5, 2.6, 0.8)],
    [0x45303a, 1, (x, y) => Math.abs(Math.abs(x) - 1.1) < 0.4 && y > -1 && y < 0.7],
    [RUSSET, 1, oval(0, -1.2, 1.9, 0.95)],
    [RUSSET, 1, oval(-2.7, -1.4, 1.4, 0.8)],
    [0xffffff, 1, oval(-3.9, -1.5, 0.7, 0.6)],
    [RUSSET, 1, oval(2.3, -1.9, 1.3, 0.7)],
    [RUSSET, 1, oval(1.7, -2.7, 0.5, 0.9)],
  ],
  hawk: [
    [SHADOW, 0.3, oval(0.4, 0, 2.4, 0.6)],
    [PLUMAGE, 1, (x, y) => Math.abs(x) < 3.6 && Math.abs(y + 5 + Math.abs(x) * 0.35) < 0.8 - Math.abs(x) * 0.1],
    [RUSSET, 1, oval(0, -3.8, 0.7, 0.8)],
    [PLUMAGE, 1, oval(0, -5.2, 0.6, 1.2)],
  ],
  wolf: [
    [SHADOW, 0.3, oval(0.4, 0.7, 3, 0.9)],
    [FUR, 1, (x, y) => Math.abs(Math.abs(x) - 1.7) < 0.45 && y > -1 && y < 1],
    [FUR, 1, oval(0, -1.4, 2.6, 1.1)],
    [FUR, 1, oval(-3.2, -1.2, 1.3, 0.55)],
    [FUR, 1, oval(3, -2.2, 1.6, 0.8)],
    [FUR, 1, oval(2.2, -3, 0.5, 1)],
    [0x8492b3, 1, oval(0, -1.9, 2, 0.55)],
  ],
};
