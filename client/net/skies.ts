/** Decodes the climate, the spells and the fires in the state. What has not changed is not read again. */
import { signal } from "@preact/signals";
import type { ClimateMap } from "../../shared/protocol/climate/climate-map.ts";
import { readClimateMap, type WeatherNews } from "../../shared/protocol/climate/packing.ts";
import type { WeatherSpell, WorldClimate } from "../../shared/protocol/climate/world-climate.ts";
import { readBurns, type Burns } from "../../shared/protocol/fire/burns.ts";
import { readHomes, type HomeView } from "../../shared/protocol/layouts/homes.ts";
import type { WorldState } from "../../shared/protocol/state.ts";

export class Skies {
  readonly climate = signal<WorldClimate | null>(null);
  readonly spells = signal<readonly WeatherSpell[]>([]);
  readonly homes = signal<readonly HomeView[]>([]);
  readonly burns = signal<Burns>(new Map());

  #news = "";
  #packed: Uint8Array | null = null;
  #packedHomes: Uint8Array | null = null;
  #packedBurns: Uint8Array | null = null;
  #map: ClimateMap | null = null;

  update({ weather, climateMap, burns, homes }: Pick<WorldState, "weather" | "climateMap" | "burns" | "homes">): void {
    if (homes !== this.#packedHomes) this.homes.value = readHomes(homes);
    this.#packedHomes = homes;
    if (burns !== this.#packedBurns) this.burns.value = readBurns(burns);
    this.#packedBurns = burns;
    if (weather === "" || (weather === this.#news && climateMap === this.#packed)) return;
    if (climateMap !== this.#packed) this.#map = climateMap.length > 0 ? readClimateMap(climateMap) : null;
    this.#news = weather;
    this.#packed = climateMap;
    const { facts, spells } = JSON.parse(weather) as WeatherNews;
    this.spells.value = spells;
    this.climate.value = facts && this.#map && { ...facts, spells, map: this.#map };
  }
}
