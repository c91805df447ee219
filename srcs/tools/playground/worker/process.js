// One run of the command line, on the five functions that it needs from a system.
import { Heap } from './heap.js';

/** Past this a write fails, as on a full disk. */
const MOST_OUTPUT_BYTES = 256 * 1024 * 1024;
/** The descriptor for what a command finds out. */
export const FINDINGS = 4;

class Exit {
  /** @param {number} status */
  constructor(status) {
    this.status = status;
  }
}

export class Process {
  /** @param {Object<number, Uint8Array>} inputs By descriptor. */
  constructor(inputs) {
    this.inputs = inputs;
    /** @type {Object<number, Uint8Array[]>} */
    this.outputs = { 1: [], 2: [], [FINDINGS]: [] };
    this.written = 0;
  }

  /** @param {number} address @param {number} size @returns {Uint8Array} Good until the memory grows. */
  bytesAt(address, size) {
    return new Uint8Array(this.heap.memory.buffer, address, size);
  }

  /** @param {number} fd @param {number} address @param {number} size @returns {number} */
  read(fd, address, size) {
    if (!this.inputs[fd]) return -1;
    const part = this.inputs[fd].subarray(0, size);
    this.bytesAt(address, size).set(part);
    this.inputs[fd] = this.inputs[fd].subarray(part.length);
    return part.length;
  }

  /** @param {number} fd @param {number} address @param {number} size @returns {number} */
  write(fd, address, size) {
    this.written += size;
    if (fd === 1 && this.written > MOST_OUTPUT_BYTES) return -1;
    this.outputs[fd].push(this.bytesAt(address, size).slice());
    return size;
  }

  /** A worker of a page on disk cannot read a Blob in WebKit. @param {number} fd @returns {Uint8Array} */
  output(fd) {
    const whole = new Uint8Array(this.outputs[fd].reduce((size, part) => size + part.length, 0));
    let at = 0;
    for (const part of this.outputs[fd]) {
      whole.set(part, at);
      at += part.length;
    }
    return whole;
  }

  /**
   * The compiler's own routine for a product of 128 bits.
   * @param {number} address Where it goes.
   * @param {bigint[]} halves Each factor's low half, then its high one.
   */
  multiply(address, halves) {
    const factor = (at) => BigInt.asUintN(64, halves[at]) + (halves[at + 1] << BigInt(64));
    const product = factor(0) * factor(2);
    const memory = new DataView(this.heap.memory.buffer);
    memory.setBigUint64(address, product, true);
    memory.setBigUint64(address + 8, product >> BigInt(64), true);
  }

  /** @param {string[]} words @returns {number} The address of C's argv. */
  storeArguments(words) {
    const addresses = words.map((word) => {
      const text = new TextEncoder().encode(`${word}\0`);
      const address = this.heap.malloc(text.length);
      this.bytesAt(address, text.length).set(text);
      return address;
    });
    const argv = this.heap.malloc(4 * (words.length + 1));
    new Uint32Array(this.heap.memory.buffer).set([...addresses, 0], argv / 4);
    return argv;
  }

  /**
   * @param {WebAssembly.Module} module @param {string[]} words
   * @param {boolean} wantsFindings If not, it speaks as on a command line.
   * @returns {Promise<number>} The exit status.
   */
  async run(module, words, wantsFindings) {
    const { exports } = await WebAssembly.instantiate(module, {
      env: {
        ft_system_read: (fd, address, size) => BigInt(this.read(fd, address, size)),
        ft_system_write: (fd, address, size) => BigInt(this.write(fd, address, size)),
        ft_system_malloc: (size) => this.heap.malloc(size >>> 0),
        ft_system_free: (address) => this.heap.free(address),
        ft_system_exit: (status) => { throw new Exit(status); },
        __multi3: (address, ...halves) => this.multiply(address, halves),
      },
    });
    this.heap = new Heap(exports.memory, exports.__heap_base.value);
    if (wantsFindings) exports.findings_send_to(FINDINGS);
    try {
      return exports.cli_run(words.length + 1, this.storeArguments(['lem-in', ...words]));
    } catch (ending) {
      if (ending instanceof Exit) return ending.status;
      throw ending;
    }
  }
}
