/** A body burns in proportion to its mass plus its speed squared, whether or not it is moving. */
export function metabolicLoad(size: number, speed: number): number {
  return size * size * size + speed * speed;
}
