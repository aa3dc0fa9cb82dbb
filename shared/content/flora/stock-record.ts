/** One species of the stock from which worlds open green. */
export interface StockSpecies {
  /** The preset that it evolved in. */
  nursery: string;
  monthDays: number;
  /** Its share of that world's plants. */
  share: number;
  /** The mean of each figure of the habitats that it held, and the deviation. */
  habitat: readonly number[];
  spread: readonly number[];
  /** Its mean, and then some of its plants. */
  genomes: readonly string[];
}
