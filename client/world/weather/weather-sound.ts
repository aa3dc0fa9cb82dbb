/** The rain and the wind that are heard: those in view, and fainter from far off. */
import { WEATHER_SOUNDS } from "../../../assets/catalogue.ts";
import { setWeatherSound } from "../../audio/sounds.ts";
import type { Frame } from "../frame.ts";
import { easeShare, mix, smoothstep } from "../maths.ts";

const EASE_MS = 700;

export class WeatherSound {
  readonly #volumes = { rain: 0, wind: 0 };

  constructor(signal: AbortSignal) {
    signal.addEventListener("abort", () => {
      for (const name of WEATHER_SOUNDS) setWeatherSound(name, 0);
    });
  }

  update({ weather, camera, paused, elapsedMs }: Frame): void {
    if (!weather.isShown) return;
    const { rain, cloud, windEast, windSouth } = weather.inView;
    const nearness = paused ? 0 : mix(0.3, 1, smoothstep(0.15, 0.7, camera.zoom));
    const goals = {
      rain: Math.sqrt(rain),
      wind: smoothstep(4, 13, Math.hypot(windEast, windSouth) * (1 + cloud)) * 0.7,
    };
    for (const name of ["rain", "wind"] as const) {
      const volume = mix(this.#volumes[name], goals[name] * nearness, easeShare(elapsedMs, EASE_MS));
      this.#volumes[name] = volume;
      setWeatherSound(name, Math.round(volume * 200) / 200);
    }
  }
}
