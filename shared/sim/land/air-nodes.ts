/** The points of the sky that one search has reached. The sky is too large for an array, so they are found by a hash. */
export const NO_NODE = -1;

const SLOT_BITS = 16;
/** Half of the slots, so that a look-up stays short. */
export const MAX_AIR_NODES = 1 << (SLOT_BITS - 1);

export class AirNodes {
  count = 0;
  readonly tile = new Int32Array(MAX_AIR_NODES);
  readonly layer = new Int32Array(MAX_AIR_NODES);
  readonly parent = new Int32Array(MAX_AIR_NODES);
  readonly steps = new Int32Array(MAX_AIR_NODES);
  readonly closed = new Uint8Array(MAX_AIR_NODES);

  /** An entry counts only if `slotOfNode` points back at it, so nothing needs clearing between searches. */
  private readonly nodeOfSlot = new Int32Array(1 << SLOT_BITS);
  private readonly slotOfNode = new Int32Array(MAX_AIR_NODES);

  /** Records a way to a point and gives its node, or NO_NODE if as good a way is already known. */
  reach(tile: number, layer: number, from: number): number {
    const steps = from === NO_NODE ? 0 : this.steps[from] + 1;
    const known = this.count;
    const node = this.findOrAdd(tile, layer);
    if (node < known && (this.closed[node] === 1 || this.steps[node] <= steps)) return NO_NODE;
    this.parent[node] = from;
    this.steps[node] = steps;
    this.closed[node] = 0;
    return node;
  }

  private findOrAdd(tile: number, layer: number): number {
    const { nodeOfSlot, slotOfNode } = this;
    let slot = (Math.imul(tile, 0x9e37_79b1) + Math.imul(layer, 0x85eb_ca6b)) >>> (32 - SLOT_BITS);
    for (let node = nodeOfSlot[slot]; node < this.count && slotOfNode[node] === slot; node = nodeOfSlot[slot]) {
      if (this.tile[node] === tile && this.layer[node] === layer) return node;
      slot = (slot + 1) % nodeOfSlot.length;
    }
    const added = (nodeOfSlot[slot] = this.count++);
    slotOfNode[added] = slot;
    this.tile[added] = tile;
    this.layer[added] = layer;
    return added;
  }
}
