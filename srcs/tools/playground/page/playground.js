// The tabs, and the ways in which input reaches them.
import { append, element } from '../../view/page/elements.js';
import { ChmazeTab } from './chmaze_tab.js';
import { Jobs } from './jobs.js';
import { MapTab } from './map_tab.js';
import { MazeTab } from './maze_tab.js';
import { asReadable } from './pictures.js';
import { clearReport, showMessages } from './report.js';
import { fromBase64 } from './solver.js';

/** lem-in tells a format from this much. */
const SAMPLE_BYTES = 65536;
const TAB_OF_FOLDER = { mazes: 'maze', chmaze: 'chmaze' };

/** @param {Command} lemIn @param {Uint8Array} bytes @returns {Promise<string|undefined>} */
async function tabFor(lemIn, bytes) {
  return (await lemIn(['maze', '--summary'], bytes.slice(0, SAMPLE_BYTES))).input;
}

export class Playground {
  constructor() {
    const refresh = () => this.refresh();
    this.jobs = new Jobs();
    this.tabs = { map: new MapTab(refresh), maze: new MazeTab(refresh), chmaze: new ChmazeTab(refresh) };
    /** @type {Set<string>} The tabs that have been shown. */
    this.visited = new Set();
    /** @type {Map<string, string>} From a path under maps/ to the file in base 64. */
    this.examples = new Map(element('examples-data').textContent.trim().split('\n')
      .map((line) => line.split(' ')));
    for (const path of this.examples.keys()) {
      const menu = element(`${this.tabOf(path)}-panel`).querySelector('.examples');
      append(menu, 'option', { textContent: path });
    }
  }

  /** @param {string} path @returns {string} */
  tabOf(path) {
    return TAB_OF_FOLDER[path.split('/')[0]] || 'map';
  }

  /** @param {string} name */
  select(name) {
    this.name = name;
    this.visited.add(name);
    for (const other of Object.keys(this.tabs)) {
      element(`${other}-panel`).hidden = other !== name;
      element(`${other}-tab`).setAttribute('aria-selected', other === name);
    }
  }

  /** A tab first opens on an example. @param {string} name */
  show(name) {
    const isKnown = this.visited.has(name);
    this.select(name);
    if (isKnown) this.refresh();
    else this.openExample(element(`${name}-panel`).querySelector('.examples').options[1].value);
  }

  /** @param {boolean} [reveals] Whether a narrow screen scrolls to the result. */
  refresh(reveals = false) {
    const tab = this.tabs[this.name];
    clearReport();
    tab.editor.markLine(0);
    this.jobs.start(async (lemIn) => {
      if (tab.editor.isEmpty && (!tab.output || tab.output.isEmpty)) return;
      const { status } = await tab.solve(lemIn);
      if (reveals) element('summary').scrollIntoView({ block: 'nearest' });
      const other = status !== 0 && await tabFor(lemIn, tab.editor.bytes);
      if (!other || other === this.name) return;
      const onclick = () => this.open(other, tab.editor.bytes, 'The input');
      append(element('messages'), 'button', { textContent: 'Open it in its own tab', onclick });
    });
  }

  /** @param {string} name The tab. @param {Uint8Array} bytes @param {string} title */
  open(name, bytes, title) {
    this.select(name);
    this.tabs[name].load(bytes, title);
    this.refresh(true);
  }

  /** A map of our own has nothing to do with the reader's rules or output. */
  forgetOwnWork() {
    if (this.name !== 'map') return;
    element('dialect').value = 'default';
    this.tabs.map.output.load(new Uint8Array());
  }

  /** @param {string} path */
  openExample(path) {
    this.forgetOwnWork();
    this.open(this.name, fromBase64(this.examples.get(path)), path);
  }

  /** @param {File} file @param {boolean} isOutput Whether it is a solver's output. */
  async openFile(file, isOutput) {
    const bytes = new Uint8Array(await (await asReadable(file)).arrayBuffer());
    if (isOutput) {
      this.tabs.map.output.load(bytes, file.name);
      this.refresh(true);
      return;
    }
    this.jobs.start(async (lemIn) => this.open(await tabFor(lemIn, bytes) || this.name, bytes, file.name));
  }

  /** @param {HTMLFormElement} form */
  generate({ elements: { kind, rooms } }) {
    const [seed] = crypto.getRandomValues(new Uint16Array(1));
    const words = ['generate', ...kind.value.split(' '), `--seed=${seed}`];
    if (rooms.value) words.push(`--rooms=${rooms.value}`);
    clearReport();
    this.jobs.start(async (lemIn) => {
      const made = await lemIn(words);
      if (made.status === 0) {
        this.forgetOwnWork();
        this.open(this.name, made.out, 'The generated input');
      }
      showMessages({ err: `lem-in ${words.join(' ')}\n${made.err}` });
    });
  }
}
