// A text box with line numbers. It keeps a file's own bytes until the text is edited.
import { append } from '../../view/page/elements.js';
import { bytesOf, textOf } from './solver.js';

/** A text box slows to a crawl on more. */
const MOST_BYTES_SHOWN = 500000;
const TYPING_MILLISECONDS = 300;
const LINE_PIXELS = 18;
const NUMBERS_SHOWN = 80;

export class Editor {
  /** @param {HTMLTextAreaElement} box @param {function(): void} onChange Called once typing pauses. */
  constructor(box, onChange) {
    this.box = box;
    this.prompt = box.placeholder;
    this.numbers = append(box.parentElement, 'div', { className: 'numbers', ariaHidden: true });
    /** @type {?Uint8Array} */
    this.loaded = null;
    this.faultyLine = 0;
    box.addEventListener('input', () => {
      this.loaded = null;
      box.placeholder = this.prompt;
      this.markLine(0);
      clearTimeout(this.timer);
      this.timer = setTimeout(onChange, TYPING_MILLISECONDS);
    });
    box.addEventListener('scroll', () => this.drawNumbers());
    this.drawNumbers();
  }

  /** @returns {Uint8Array} */
  get bytes() {
    return this.loaded || bytesOf(this.box.value);
  }

  /** @returns {boolean} */
  get isEmpty() {
    return this.loaded ? this.loaded.length === 0 : this.box.value.trim() === '';
  }

  /** @param {Uint8Array} bytes @param {string} [name] */
  load(bytes, name = 'The text') {
    const text = bytes.length > MOST_BYTES_SHOWN ? null : textOf(bytes);
    const isShown = text !== null && !/[\0\ufffd]/.test(text);
    clearTimeout(this.timer);
    this.loaded = bytes;
    this.box.value = isShown ? text : '';
    this.box.placeholder = isShown ? this.prompt
      : `${name} is loaded: ${bytes.length.toLocaleString('en')} bytes, not shown here. Type to replace it.`;
    this.box.scrollTop = 0;
    this.markLine(0);
  }

  /** @param {number} line From 1; 0 for none. */
  markLine(line) {
    this.faultyLine = line;
    const top = (line - 1) * LINE_PIXELS;
    if (line && document.activeElement !== this.box) this.box.scrollTop = top - this.box.clientHeight / 2;
    this.box.classList.toggle('faulty', line > 0);
    this.box.style.setProperty('--faulty-top', `${top}px`);
    this.drawNumbers();
  }

  /** Selects the marked line. */
  goToFault() {
    const lines = this.box.value.split('\n', this.faultyLine);
    const end = lines.join('\n').length;
    this.markLine(this.faultyLine);
    this.box.focus();
    this.box.setSelectionRange(end - lines[lines.length - 1].length, end);
  }

  drawNumbers() {
    const first = Math.floor(this.box.scrollTop / LINE_PIXELS);
    const last = Math.min(first + NUMBERS_SHOWN, this.box.value.split('\n').length);
    this.numbers.style.top = `${first * LINE_PIXELS - this.box.scrollTop}px`;
    this.numbers.textContent = Array.from({ length: last - first }, (_, at) => first + at + 1).join('\n');
  }
}
