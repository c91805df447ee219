// malloc and free, on a WebAssembly memory.

const PAGE_BYTES = 65536;
const ALIGNMENT = 16;

/** First fit. Gaps are kept in order of address, so that neighbours can be joined. */
export class Heap {
  /** @param {WebAssembly.Memory} memory @param {number} base The first address that is the heap's. */
  constructor(memory, base) {
    this.memory = memory;
    this.top = Math.ceil(base / ALIGNMENT) * ALIGNMENT;
    /** @type {{address: number, size: number}[]} */
    this.gaps = [];
    /** @type {Map<number, number>} The size of each block in use. */
    this.sizes = new Map();
  }

  /** @param {number} bytes @returns {number} 0 when memory has run out. */
  malloc(bytes) {
    const size = Math.ceil((bytes || 1) / ALIGNMENT) * ALIGNMENT;
    const address = this.takeGap(size) || this.takeTop(size);
    if (address) this.sizes.set(address, size);
    return address;
  }

  /** @param {number} size @returns {number} */
  takeGap(size) {
    const at = this.gaps.findIndex((gap) => gap.size >= size);
    if (at < 0) return 0;
    const { address, size: whole } = this.gaps[at];
    if (whole === size) this.gaps.splice(at, 1);
    else this.gaps[at] = { address: address + size, size: whole - size };
    return address;
  }

  /** @param {number} size @returns {number} */
  takeTop(size) {
    const missing = this.top + size - this.memory.buffer.byteLength;
    try {
      if (missing > 0) this.memory.grow(Math.ceil(missing / PAGE_BYTES));
    } catch (refusal) {
      return 0;
    }
    this.top += size;
    return this.top - size;
  }

  /** @param {number} address */
  free(address) {
    const { gaps } = this;
    const gap = { address, size: this.sizes.get(address) };
    this.sizes.delete(address);
    let at = gaps.length;
    while (at > 0 && gaps[at - 1].address > address) at--;
    if (at < gaps.length && gaps[at].address === address + gap.size) gap.size += gaps.splice(at, 1)[0].size;
    if (at > 0 && gaps[at - 1].address + gaps[at - 1].size === address) {
      const [before] = gaps.splice(--at, 1);
      Object.assign(gap, { address: before.address, size: before.size + gap.size });
    }
    if (gap.address + gap.size === this.top) this.top = gap.address;
    else gaps.splice(at, 0, gap);
  }
}
