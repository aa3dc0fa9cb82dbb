/** The hours that animals keep. */
import { hourAt } from "../../protocol/climate/calendar.ts";
import type { World } from "../world.ts";

export function localHourOf({ animals, size, rules, tick }: World, animal: number): number {
  const extent = { width: size.width, height: size.height, isPlanet: rules["world.shape"] === "planet" };
  return hourAt(extent, animals.x[animal], animals.y[animal], tick);
}

export function keepHours(world: World): void {
  const { animals, kinds, rules } = world;
  const isOneHour = rules["world.shape"] !== "planet";
  let hour = 0;
  for (let animal = 0; animal < animals.count; animal++) {
    if (animal === 0 || !isOneHour) hour = localHourOf(world, animal);
    const { restHours } = kinds[animals.kind[animal]].ways;
    const isAfter = hour >= restHours[0];
    const isBefore = hour < restHours[1];
    animals.drowsy[animal] = Number(restHours[0] < restHours[1] ? isAfter && isBefore : isAfter || isBefore);
  }
}
