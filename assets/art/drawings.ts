/** Every drawing in the game, under its catalogue name. */
import * as catalogue from "../catalogue.ts";
import type { Drawing } from "./drawing.ts";

export function allDrawings(): Drawing[] {
  const drawings: Drawing[] = [];
  const add = (name: string, width: number, height: number, fill: string, lift: number): void => {
    const markup = `<ellipse cy="${-lift * height}" rx="${width / 2}" ry="${height / 2}" fill="${fill}"/>`;
    drawings.push({ name, markup, canvas: { side: 40, above: 90, below: 20 } });
  };
  for (const [species, length] of Object.entries({ rabbit: 26, wolf: 52 }))
    for (const [pose, count] of Object.entries(catalogue.POSE_FRAMES))
      for (const facing of catalogue.FACINGS)
        for (let ears = 0; ears < catalogue.EAR_LENGTHS; ears++)
          for (let frame = 0; frame < count; frame++)
            add(
              catalogue.animalFrame(species, pose as catalogue.Pose, facing, ears, frame),
              length,
              length / 2,
              "#eee",
              0.5,
            );
  for (const [scenery, count] of Object.entries(catalogue.SCENERY_VARIANTS)) {
    const [width, height] = { broadleaf: [60, 75], conifer: [36, 80] }[scenery] ?? [10, 12];
    for (let variant = 0; variant < count; variant++) add(`${scenery}/${variant}`, width, height, "#375", 0.5);
  }
  for (const name of [...catalogue.CUE_FRAMES, ...catalogue.EFFECT_FRAMES])
    add(name, name === "fx/shadow" ? 32 : 14, 16, name === "fx/shadow" ? "#000" : "#fff", 0);
  return drawings;
}
