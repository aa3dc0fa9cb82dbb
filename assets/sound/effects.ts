/** The recipe for each sound. Notes come from one pentatonic scale, so that sounds which overlap agree. */
import type { SoundName } from "../catalogue.ts";
import { layer, noise, outdoors, struck, through, tone, withPeak, type Layer } from "./synth.ts";

const [C4, D4, G4, A4, C5, D5, E5, G5, A5, C6, E6] = [262, 294, 392, 440, 523, 587, 659, 784, 880, 1047, 1319];

interface Recipe {
  /** Of full scale. The sounds that come most often are the quietest. */
  peak: number;
  make: () => Float32Array;
}

// prettier-ignore
const RECIPES: Record<SoundName, Recipe> = {
  click: { peak: 0.2, make: () => layer([0, woodblock(A5, 0.06)], [0, rustle(0.025, 2200, 1), 0.2]) },
  select: { peak: 0.26, make: () => outdoors(layer([0, woodblock(E5, 0.14), 0.8], [0.06, woodblock(A5, 0.22)]), 0.2, 0.2) },
  refuse: { peak: 0.32, make: () => layer([0, woodblock(D4, 0.16)], [0.12, woodblock(A4 / 2, 0.26)]) },
  join: { peak: 0.3, make: () => outdoors(layer([0, chime(C5, 0.5)], [0.1, chime(E5, 0.5)], [0.2, chime(G5, 0.55)], [0.32, chime(C6, 0.7), 0.8]), 0.4, 0.3) },
  notice: { peak: 0.24, make: () => outdoors(layer([0, chime(G5, 0.5)], [0.14, chime(D5 * 2, 0.7), 0.7]), 0.4, 0.3) },
  ping: { peak: 0.2, make: () => outdoors(layer([0, chime(A5, 0.35)], [0.16, chime(A5, 0.5), 0.4]), 0.4, 0.3) },
  addPlant: { peak: 0.3, make: () => layer([0, rustle(0.2, 2600, 2), 0.35], [0.01, slide(0.09, G4, D5)], [0.07, woodblock(G5, 0.2), 0.5]) },
  addWater: { peak: 0.36, make: splash },
  addRabbit: { peak: 0.32, make: () => layer([0, thump(190), 0.5], [0, slide(0.11, G4, G5)], [0.11, slide(0.13, C5, C6), 0.7]) },
  addWolf: { peak: 0.36, make: () => outdoors(layer([0, thump(140), 0.8], [0.01, woof(0.16, 250)], [0.19, woof(0.24, 290), 0.8]), 0.25, 0.2) },
  addFox: { peak: 0.3, make: () => outdoors(layer([0, thump(170), 0.6], [0.01, yip(0.11, 760)], [0.15, yip(0.16, 880), 0.85]), 0.25, 0.2) },
  addHawk: { peak: 0.24, make: () => outdoors(layer([0, whoosh(0.12, 700, 380), 0.7], [0.13, whoosh(0.12, 760, 400), 0.5], [0.05, scream(0.55)]), 0.3, 0.25) },
  remove: { peak: 0.28, make: () => layer([0, whoosh(0.26, 1700, 450)], [0, slide(0.16, C5, C4), 0.55]) },
  drain: { peak: 0.3, make: gurgle },
  birth: { peak: 0.13, make: () => outdoors(layer([0, chime(A5, 0.25)], [0.07, chime(C6, 0.25), 0.8], [0.14, chime(E6, 0.4), 0.6]), 0.3, 0.3) },
  mating: { peak: 0.15, make: () => outdoors(layer([0, coo(0.16, E5, G5)], [0.17, coo(0.26, G5, C6), 0.9]), 0.25, 0.25) },
  flee: { peak: 0.17, make: () => layer([0, coo(0.08, E6, E6 * 1.4), 0.6], ...beats(6, 0.055, (beat) => rustle(0.04, 1500 - beat * 90, 30 + beat), 0.8)) },
  pregnant: { peak: 0.14, make: () => outdoors(layer([0, chime(C5, 0.45)], [0.2, chime(E5, 0.4), 0.7], [0.34, chime(C6, 0.4), 0.35]), 0.3, 0.25) },
  death: { peak: 0.17, make: () => outdoors(layer([0, thump(130), 0.7], [0.08, chime(A4, 0.45), 0.8], [0.32, chime(D4, 0.8)]), 0.4, 0.3) },
  drink: { peak: 0.14, make: () => layer(...beats(4, 0.15, (beat) => layer([0, slide(0.06, 620 + (beat % 2) * 110, 1150)], [0, rustle(0.05, 1800, 40 + beat), 0.3]), 0.9)) },
  graze: { peak: 0.15, make: () => layer(...beats(5, 0.1, (beat) => rustle(0.09, 1900 - (beat % 2) * 600, 50 + beat), 0.92)) },
  feast: { peak: 0.18, make: () => layer(...beats(3, 0.2, (beat) => layer([0, rustle(0.13, 760, 60 + beat)], [0.01, thump(150), 0.6]), 0.85)) },
  alarm: { peak: 0.22, make: () => outdoors(layer(...beats(3, 0.11, () => layer([0, thump(240)], [0, rustle(0.04, 700, 65), 0.6]), 0.95)), 0.2, 0.2) },
  scuffle: { peak: 0.14, make: () => layer(...beats(3, 0.06, (beat) => rustle(0.08, 1100 - beat * 240, 70 + beat), 0.85), [0.1, slide(0.12, A4, A4 / 2), 0.5]) },
  bite: { peak: 0.24, make: () => layer([0, rustle(0.05, 1500, 5), 0.8], [0.005, thump(210)], [0.06, rustle(0.09, 900, 6), 0.6]) },
  howl: { peak: 0.17, make: howl },
  bark: { peak: 0.16, make: () => outdoors(layer([0, yip(0.14, 700)], [0.24, yip(0.14, 740), 0.9], [0.5, yip(0.26, 660), 0.8]), 0.6, 0.4) },
  scream: { peak: 0.13, make: () => outdoors(scream(1.2), 0.8, 0.45) },
  dive: { peak: 0.2, make: () => noise({ seconds: 0.5, hertz: through(600, 1100, 2100, 900), loudness: through(0, 0.25, 0.7, 1, 0) }, 2.6, 11) },
  pour: { peak: 0.3, make: () => layer([0, swell(0.5, 1300, 1700, 12), 0.6], ...bubbles([520, 700, 590, 820, 660], 0.075)) },
  spring: { peak: 0.28, make: () => outdoors(layer(...bubbles([C4, G4, C5, E5, G5], 0.08), [0.4, chime(C6, 0.4), 0.4]), 0.3, 0.25) },
  raise: { peak: 0.32, make: () => rumble(110, 196) },
  lower: { peak: 0.32, make: () => rumble(196, 98) },
  flatten: { peak: 0.26, make: () => layer([0, thump(160), 0.7], [0.02, swell(0.32, 900, 620, 13), 0.8]) },
  rain: { peak: 0.28, make: () => layer([0, swell(1.1, 2400, 1700, 17), 0.5], [0, swell(0.9, 170, 110, 18), 0.8], ...bubbles([E5, A5, G5, C6, D5], 0.13)) },
  drought: { peak: 0.22, make: () => layer([0, swell(0.9, 520, 1250, 19)], [0.35, rustle(0.12, 2600, 20), 0.4], [0.55, rustle(0.1, 3000, 21), 0.3]) },
  kindle: { peak: 0.3, make: () => layer([0, rustle(0.07, 2200, 22), 0.5], [0.03, whoosh(0.6, 220, 700)], [0.3, rustle(0.03, 1800, 23), 0.5], [0.43, rustle(0.03, 2300, 24), 0.4]) },
  douse: { peak: 0.22, make: () => layer([0, thump(150), 0.6], [0.02, whoosh(0.6, 1800, 1100)]) },
};

export function renderEffect(name: SoundName): Float32Array {
  return withPeak(RECIPES[name].make(), RECIPES[name].peak);
}

function woodblock(hertz: number, seconds: number): Float32Array {
  const knock = tone({ seconds: seconds / 3, hertz: through(hertz * 4), loudness: struck(0.006 / seconds, 6) });
  return layer(
    [0, tone({ seconds, hertz: through(hertz), loudness: struck(0.004 / seconds) }, [1, 0.15])],
    [0, knock, 0.16],
  );
}

function chime(hertz: number, seconds: number): Float32Array {
  return tone({ seconds, hertz: through(hertz), loudness: struck(0.007 / seconds, 5) }, [1, 0.18, 0.05]);
}

/** Rising, this is also how a bubble sounds. */
function slide(seconds: number, from: number, to: number): Float32Array {
  return tone({ seconds, hertz: through(from, to), loudness: struck(0.1, 2.5) }, [1, 0.08]);
}

function coo(seconds: number, from: number, to: number): Float32Array {
  return tone({ seconds, hertz: through(from, to, to), loudness: through(0, 1, 0.6, 0) }, [1, 0.12]);
}

/** Evenly spaced, and each a share as loud as the last. */
function beats(count: number, gapSeconds: number, make: (beat: number) => Float32Array, decay: number): Layer[] {
  return Array.from({ length: count }, (_, beat) => [beat * gapSeconds, make(beat), decay ** beat]);
}

function thump(hertz: number): Float32Array {
  return tone({ seconds: 0.13, hertz: through(hertz, hertz / 2), loudness: struck(0.05) }, [1, 0.3]);
}

function rustle(seconds: number, hertz: number, seed: number): Float32Array {
  return noise({ seconds, hertz: through(hertz, hertz * 0.7), loudness: struck(0.15, 3) }, 1.4, seed);
}

function whoosh(seconds: number, from: number, to: number): Float32Array {
  return noise({ seconds, hertz: through(from, to), loudness: struck(0.2, 2.5) }, 1.3, 7);
}

function woof(seconds: number, hertz: number): Float32Array {
  const loudness = struck(0.22, 2.5);
  const voice = tone(
    { seconds, hertz: through(hertz * 0.8, hertz * 1.1, hertz * 0.85, hertz * 0.66), loudness },
    [0.8, 0.7, 0.3, 0.12, 0.05],
  );
  return layer([0, voice], [0, noise({ seconds, hertz: through(750, 420), loudness }, 1.8, 8), 0.45]);
}

function yip(seconds: number, hertz: number): Float32Array {
  const contour = through(hertz * 0.7, hertz * 1.25, hertz * 1.1, hertz * 0.75);
  const loudness = struck(0.2, 2);
  return layer(
    [0, tone({ seconds, hertz: contour, loudness }, [1, 0.5, 0.2, 0.06])],
    [0, noise({ seconds, hertz: through(1700, 1200), loudness }, 2, 10), 0.3],
  );
}

/** A hoarse "kee-eeer" that leaps up and sinks. It is pitched below a real hawk's, which would be shrill. */
function scream(seconds: number): Float32Array {
  const contour = through(1500, 2150, 2100, 2000, 1880, 1740, 1560, 1380);
  const envelope = through(0, 1, 0.85, 0.8, 0.6, 0.35, 0);
  const loudness = (progress: number): number =>
    envelope(progress) * (0.75 + 0.25 * Math.sin(progress * seconds * 440));
  return layer(
    [0, tone({ seconds, hertz: contour, loudness }, [1, 0.1])],
    [0, noise({ seconds, hertz: contour, loudness }, 7, 14), 0.9],
  );
}

function swell(seconds: number, from: number, to: number, seed: number): Float32Array {
  return noise({ seconds, hertz: through(from, to), loudness: through(0, 1, 0.7, 0) }, 1.4, seed);
}

function bubbles(pitches: readonly number[], gapSeconds: number): Layer[] {
  return pitches.map((hertz, bubble) => [bubble * gapSeconds, slide(0.08, hertz, hertz * 1.7), 0.6]);
}

/** Its harmonics and its grit carry it on speakers too small for the note itself. */
function rumble(from: number, to: number): Float32Array {
  const ground = tone(
    { seconds: 0.38, hertz: through(from, to), loudness: through(0, 1, 0.7, 0) },
    [1, 0.6, 0.35, 0.15],
  );
  return layer([0, ground, 0.5], [0, swell(0.38, from * 3, to * 3, 15)], [0.1, rustle(0.2, 1400, 16), 0.2]);
}

function splash(): Float32Array {
  const drops = layer(
    [0, slide(0.11, 280, 720)],
    [0.1, slide(0.07, 620, 1150), 0.4],
    [0.18, slide(0.06, 840, 1500), 0.28],
    [0.27, slide(0.06, 700, 1300), 0.16],
  );
  return outdoors(layer([0, drops], [0.01, whoosh(0.38, 2100, 900), 0.42]), 0.2, 0.2);
}

function gurgle(): Float32Array {
  const glugs = [520, 430, 350, 270].map(
    (hertz, glug) => [glug * 0.095, slide(0.1, hertz, hertz * 1.6), 1 - glug * 0.12] as const,
  );
  return layer(...glugs, [0, whoosh(0.45, 1100, 320), 0.3]);
}

function howl(): Float32Array {
  const seconds = 2.1;
  const contour = through(300, 450, 505, 515, 510, 495, 455, 400, 340);
  const hertz = (progress: number): number => contour(progress) * (1 + 0.008 * progress * Math.sin(progress * 66));
  const loudness = through(0, 0.7, 1, 0.95, 0.8, 0.45, 0);
  const voice = tone({ seconds, hertz, loudness }, [1, 0.26, 0.09, 0.025]);
  const breath = noise({ seconds, hertz: (progress) => contour(progress) * 2, loudness }, 4, 9);
  return outdoors(layer([0, voice], [0, breath, 0.06]), 0.9, 0.4);
}
