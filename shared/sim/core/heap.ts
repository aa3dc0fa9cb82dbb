/** A binary heap of whole numbers, cheapest first, in fixed arrays. */
export class Heap {
  size = 0;
  private readonly items: Int32Array;
  private readonly costs: Float64Array;

  constructor(capacity: number) {
    this.items = new Int32Array(capacity);
    this.costs = new Float64Array(capacity);
  }

  push(item: number, cost: number): void {
    const { items, costs } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (costs[parent] <= cost) break;
      items[at] = items[parent];
      costs[at] = costs[parent];
      at = parent;
    }
    items[at] = item;
    costs[at] = cost;
  }

  pop(): number {
    const { items, costs } = this;
    const cheapest = items[0];
    const size = --this.size;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && costs[child + 1] < costs[child]) child++;
      if (costs[size] <= costs[child]) break;
      items[at] = items[child];
      costs[at] = costs[child];
      at = child;
    }
    items[at] = items[size];
    costs[at] = costs[size];
    return cheapest;
  }
}
