/** Joins functions that each stop something into one that stops it all. */
export function stopAll(...stops: (() => void)[]): () => void {
  return (): void => {
    for (const stop of stops) stop();
  };
}
