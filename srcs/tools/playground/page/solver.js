// lem-in's command line, run in a worker.
import { element } from '../../view/page/elements.js';

/**
 * What a command gave. From `offers` on, these are its findings: see cli.h.
 * @typedef {{status: number, out: Uint8Array, err: string, offers: Object<string, string>[],
 *            input?: string, line?: number, columns?: number, rows?: number,
 *            route?: number, walked?: number, shortest?: number}} Result
 */

/** What a cancelled command throws. */
export class Cancelled {}

/** @param {string} text @returns {Uint8Array} */
export function fromBase64(text) {
  return Uint8Array.from(atob(text.trim()), (character) => character.charCodeAt(0));
}

/** @param {Uint8Array} bytes @returns {string} */
export function textOf(bytes) {
  const mark = { 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' }[bytes[0] * 256 + bytes[1]];
  return new TextDecoder(mark || 'utf-8').decode(bytes);
}

/** @param {string} text @returns {Uint8Array} */
export function bytesOf(text) {
  return new TextEncoder().encode(text);
}

/** @param {string} text A value a line. @returns {Object[]} */
export function parseJsonLines(text) {
  return text.split('\n').filter(Boolean).map((line) => JSON.parse(line));
}

/** @param {Object} posted By the worker. @returns {Result} */
function resultOf({ findings = '', ...streams }) {
  const found = parseJsonLines(findings);
  const offers = new Map(found.map(({ offer }) => [JSON.stringify(offer), offer]));
  return Object.assign(streams, ...found, { offers: [...offers.values()].filter(Boolean) });
}

/** It runs one command at a time. */
export class Solver {
  constructor() {
    this.code = fromBase64(element('module').textContent);
    this.script = URL.createObjectURL(new Blob([element('worker').textContent], { type: 'text/javascript' }));
    /** @type {?Worker} */
    this.worker = null;
    /** @type {?function(Cancelled): void} Set while a command runs. */
    this.reject = null;
  }

  /**
   * @param {string[]} words @param {Uint8Array} [input] @param {Uint8Array} [trueMap] On descriptor 3.
   * @returns {Promise<Result>}
   */
  run(words, input = new Uint8Array(), trueMap = undefined) {
    const code = this.worker ? null : this.code;
    this.worker = this.worker || new Worker(this.script);
    return new Promise((resolve, reject) => {
      this.reject = reject;
      this.worker.onmessage = ({ data }) => {
        this.reject = null;
        resolve(resultOf(data));
      };
      this.worker.onerror = ({ message }) => {
        resolve(resultOf({ status: 3, out: bytesOf(''), err: `ERROR: the browser gave up: ${message}\n` }));
        this.cancel();
      };
      this.worker.postMessage({ code, words, inputs: { 0: input, 3: trueMap }, wantsFindings: true });
    });
  }

  cancel() {
    if (!this.reject) return;
    this.worker.terminate();
    this.reject(new Cancelled());
    this.worker = this.reject = null;
  }
}
