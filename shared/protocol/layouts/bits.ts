/** Whole numbers as a stream of bits, in Exp-Golomb codes: a small number takes few bits, and any safe one fits. */

/** No more than this is moved at once, so that it fits in 32 bits beside a part of a byte. */
const WORD_BITS = 24;
const WORD = 1 << WORD_BITS;
const LONGEST_NUMBER_BITS = 53;

export function bitLength(value: number): number {
  return value < WORD ? 32 - Math.clz32(value) : WORD_BITS + bitLength(Math.floor(value / WORD));
}

export class BitWriter {
  readonly #bytes: number[] = [];
  #waiting = 0;
  #waitingBits = 0;

  /** Takes a number from 0 up. One of up to `order` bits costs `order` + 1, and each doubling costs 2 more. */
  number(value: number, order = 0): void {
    const raised = value + (1 << order);
    this.#write(raised, 2 * bitLength(raised) - 1 - order);
  }

  finish(): Uint8Array {
    if (this.#waitingBits > 0) this.#write(0, 8 - this.#waitingBits);
    return new Uint8Array(this.#bytes);
  }

  #write(value: number, bits: number): void {
    if (bits > WORD_BITS) {
      this.#write(Math.floor(value / WORD), bits - WORD_BITS);
      return this.#write(value % WORD, WORD_BITS);
    }
    this.#waiting = (this.#waiting << bits) | value;
    for (this.#waitingBits += bits; this.#waitingBits >= 8; this.#waitingBits -= 8)
      this.#bytes.push((this.#waiting >>> (this.#waitingBits - 8)) & 0xff);
  }
}

export class BitReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  number(order = 0): number {
    let bits = order;
    while (this.#bit() === 0) if (++bits > LONGEST_NUMBER_BITS) throw new Error("Packed numbers end too soon.");
    let raised = 1;
    for (; bits > 0; bits--) raised = 2 * raised + this.#bit();
    return raised - (1 << order);
  }

  /** Returns how many bytes have been read. */
  skipToByte(): number {
    this.#at = (this.#at + 7) & ~7;
    return this.#at >> 3;
  }

  #bit(): number {
    const at = this.#at++;
    return (this.#bytes[at >> 3] >> (7 - (at & 7))) & 1;
  }
}
