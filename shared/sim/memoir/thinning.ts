/** Thinning with age: recent days are all kept, and each doubling of age halves how many are. */

/** Takes and gives entries in order of day. The first always stays. */
export function thinWithAge<Entry extends { day: number }>(entries: Entry[], room: number): Entry[] {
  const today = entries.at(-1)?.day ?? 0;
  let kept = entries;
  for (let wholeDays = room; kept.length > room; wholeDays /= 2) {
    kept = kept.filter(({ day }, index) => {
      let stride = 1;
      while (stride * wholeDays <= today - day) stride *= 2;
      return index === 0 || day % stride === 0;
    });
  }
  return kept;
}
