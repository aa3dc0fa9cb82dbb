/** The player's volume controls. */

export const VOLUME_KEYS = ["all", "tools", "animals", "ambience"] as const;
export type VolumeKey = (typeof VOLUME_KEYS)[number];

/** Each is from 0 to 100. */
export type Volumes = Readonly<Record<VolumeKey, number>>;

export const USUAL_VOLUMES: Volumes = { all: 100, tools: 100, animals: 100, ambience: 100 };

/** Squared, so that equal steps of a slider sound about equal. */
export function gainOf(volumes: Volumes, key: Exclude<VolumeKey, "all">): number {
  return ((volumes.all / 100) * (volumes[key] / 100)) ** 2;
}

export function writeVolumes(volumes: Volumes): string {
  return VOLUME_KEYS.map((key) => volumes[key]).join();
}

/** Whatever is not a whole number from 0 to 100 reads as the usual volume. */
export function readVolumes(text: string): Volumes {
  const fields = text.split(",");
  const read = (key: VolumeKey, at: number): [VolumeKey, number] => [
    key,
    /^(100|\d\d?)$/.test(fields.at(at) ?? "") ? Number(fields[at]) : USUAL_VOLUMES[key],
  ];
  return { ...USUAL_VOLUMES, ...Object.fromEntries(VOLUME_KEYS.map(read)) };
}
