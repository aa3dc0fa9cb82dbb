/** Mono loops of rain, wind and fire, which the client fades up and down with the weather in view. */
import type { WeatherSound } from "../catalogue.ts";
import { seededRandom } from "../random.ts";
import { layer, looped, noise, struck, through, tone, withPeak, type Layer } from "./synth.ts";

export const WEATHER_SECONDS = 8;
/** With the second that runs on, to fade over the start. */
const SECONDS = WEATHER_SECONDS + 1;
const PEAK = 0.11;

export function renderWeather(name: WeatherSound): Float32Array {
  return withPeak(looped({ rain, wind: gale, fire }[name](), WEATHER_SECONDS), PEAK);
}

function rain(): Float32Array {
  const random = seededRandom(50);
  const hush = (hertz: number, seed: number): Float32Array =>
    noise({ seconds: SECONDS, hertz: through(hertz), loudness: through(1) }, 0.9, seed);
  const drops = Array.from({ length: 260 }, (): Layer => {
    const hertz = random(900, 2600);
    const drop = tone({ seconds: 0.022, hertz: through(hertz, hertz * 1.4), loudness: struck(0.1) });
    return [random(0, SECONDS - 0.1), drop, random(0.3, 1) ** 3 * 0.6];
  });
  return layer([0, hush(2800, 51), 0.7], [0, hush(700, 52), 0.4], ...drops);
}

function fire(): Float32Array {
  const random = seededRandom(55);
  const roar = (hertz: number, seed: number): Float32Array =>
    noise({ seconds: SECONDS, hertz: through(hertz), loudness: through(1) }, 0.8, seed);
  const cracks = Array.from({ length: 330 }, (_, crack): Layer => {
    const voice = { seconds: random(0.006, 0.03), hertz: through(random(900, 3800)), loudness: struck(0.05, 5) };
    return [random(0, SECONDS - 0.1), noise(voice, 1.4, 100 + crack), random(0.35, 1) ** 3];
  });
  return layer([0, roar(170, 56), 0.55], [0, roar(1300, 57), 0.1], ...cracks);
}

function gale(): Float32Array {
  const gust = (progress: number): number => {
    const turn = (2 * Math.PI * progress * SECONDS) / WEATHER_SECONDS;
    return 0.7 + 0.2 * Math.sin(turn) + 0.1 * Math.sin(3 * turn + 1);
  };
  const blow = (hertz: number, focus: number, seed: number): Float32Array =>
    noise({ seconds: SECONDS, hertz: (progress) => hertz * (0.4 + gust(progress)), loudness: gust }, focus, seed);
  return layer([0, blow(280, 1, 53)], [0, blow(620, 5, 54), 0.45]);
}
