// The tabs, and the ways in which input reaches them.
import { append, element } from '../../view/page/elements.js';
import { ChmazeTab } from './chmaze_tab.js';
import { Jobs } from './jobs.js';
import { MapTab } from './map_tab.js';
import { MazeTab } from './maze_tab.js';
import { asReadable } from './pictures.js';
import { clearReport, showMessages } from './report.js';
import { fromBase64 } from './solver.js';

/** lem-in's own error says when input belongs to another command. */
const TAB_NAMED_BY = { map: /lem-in solve|Fly-in map/, maze: /lem-in maze/, chmaze: /lem-in chmaze/ };
const TAB_OF_FOLDER = { mazes: 'maze', chmaze: 'chmaze' };

export class Playground {
  constructor() {
    const refresh = () => this.refresh();
    this.jobs = new Jobs();
    this.tabs = { map: new MapTab(refresh), maze: new MazeTab(refresh), chmaze: new ChmazeTab(refresh) };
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
    for (const other of Object.keys(this.tabs)) {
      element(`${other}-panel`).hidden = other !== name;
      element(`${other}-tab`).setAttribute('aria-selected', other === name);
    }
  }

  /** A tab opens on an example. @param {string} name */
  show(name) {
    this.select(name);
    if (!this.tabs[name].editor.isEmpty) this.refresh();
    else this.openExample(element(`${name}-panel`).querySelector('.examples').options[1].value);
  }

  /** @param {boolean} [mayMove] Whether input that belongs to another tab goes there. */
  refresh(mayMove = false) {
    const tab = this.tabs[this.name];
    clearReport();
    tab.editor.markLine(0);
    this.jobs.start(async (lemIn) => {
      if (tab.editor.isEmpty) return;
      const { status, err } = await tab.solve(lemIn);
      const isElsewhere = (name) => name !== this.name && TAB_NAMED_BY[name].test(err);
      const other = status !== 0 && Object.keys(this.tabs).find(isElsewhere);
      if (!other) return;
      const onclick = () => this.moveTo(other);
      if (mayMove) onclick();
      else append(element('messages'), 'button', { textContent: 'Open it in its own tab', onclick });
    });
  }

  /** @param {string} name */
  moveTo(name) {
    const { editor } = this.tabs[this.name];
    this.tabs[name].load(editor.bytes, 'The file');
    editor.load(new Uint8Array());
    this.select(name);
    this.refresh();
  }

  /** @param {string} path */
  openExample(path) {
    this.tabs[this.name].load(fromBase64(this.examples.get(path)), path);
    this.refresh();
  }

  /** @param {File} file @param {boolean} isOutput Whether it is a solver's output. */
  async openFile(file, isOutput) {
    const bytes = new Uint8Array(await (await asReadable(file)).arrayBuffer());
    if (file.type.startsWith('image/')) this.select('maze');
    if (isOutput && this.name === 'map') this.tabs.map.output.load(bytes, file.name);
    else this.tabs[this.name].load(bytes, file.name);
    this.refresh(!isOutput);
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
        this.tabs[this.name].load(made.out, 'The generated input');
        this.refresh();
      }
      showMessages({ err: `lem-in ${words.join(' ')}\n${made.err}` });
    });
  }
}
