/** A bucket sort from far to near, in time proportional to the number of things. */
const BUCKETS = 4096;

export class DepthSorter {
  #order = new Uint32Array(0);
  readonly #starts = new Uint32Array(BUCKETS + 1);

  /** The indexes of the first `count` depths, furthest first. Ties keep their order. Valid until the next call. */
  sort(depths: Float32Array, count: number): Uint32Array {
    if (this.#order.length < count) this.#order = new Uint32Array(count * 2);
    const order = this.#order;
    const starts = this.#starts.fill(0);

    let furthest = Infinity;
    let nearest = -Infinity;
    for (let index = 0; index < count; index++) {
      furthest = Math.min(furthest, depths[index]);
      nearest = Math.max(nearest, depths[index]);
    }
    const bucketsPerTile = (BUCKETS - 1) / Math.max(1, nearest - furthest);
    const bucketOf = (index: number): number => Math.floor((depths[index] - furthest) * bucketsPerTile);

    for (let index = 0; index < count; index++) starts[bucketOf(index) + 1]++;
    for (let bucket = 1; bucket <= BUCKETS; bucket++) starts[bucket] += starts[bucket - 1];
    for (let index = 0; index < count; index++) order[starts[bucketOf(index)]++] = index;

    // Exact order within a bucket matters: the buckets shift with the camera, and neighbours would flicker.
    for (let next = 1; next < count; next++) {
      const index = order[next];
      let slot = next;
      for (; slot > 0 && depths[order[slot - 1]] > depths[index]; slot--) order[slot] = order[slot - 1];
      order[slot] = index;
    }
    return order.subarray(0, count);
  }
}
