// Solves a lem-in or Fly-in map, or judges another solver's output on it.
import { element } from '../../view/page/elements.js';
import { Editor } from './editor.js';
import { offerSave, showMessages, showReplay, showVerdict } from './report.js';
import { textOf } from './solver.js';

export class MapTab {
  /** @param {function(): void} refresh */
  constructor(refresh) {
    this.editor = new Editor(element('map'), refresh);
    this.output = new Editor(element('output'), refresh);
    for (const id of ['dialect', 'skip-text']) element(id).addEventListener('change', refresh);
  }

  /** @param {Uint8Array} bytes @param {string} name */
  load(bytes, name) {
    this.editor.load(bytes, name);
    this.output.load(new Uint8Array());
  }

  /** @param {Command} lemIn @returns {Promise<Result>} The first command's. */
  async solve(lemIn) {
    const map = this.editor.bytes;
    const rules = ['--dialect', element('dialect').value];
    const isOwn = this.output.isEmpty;
    const solved = await lemIn([...rules, isOwn ? '--proof' : '--summary'], map);
    showMessages(solved, this.editor);
    offerSave('the map', 'colony.map', map);
    if (isOwn && solved.status !== 0) return solved;
    if (isOwn) offerSave('the solution', 'solution.txt', solved.out);
    const judging = [...rules, '--map-fd', '3', ...element('skip-text').checked ? ['--skip-text'] : []];
    const moves = isOwn ? solved.out : this.output.bytes;
    const checked = await lemIn(['check', ...judging, ...isOwn ? [] : ['--explain']], moves, map);
    showVerdict(textOf(checked.out), checked.status === 0);
    if (checked.out.length === 0) showMessages(checked);
    if (solved.status === 0) showReplay(await lemIn(['view', ...judging], moves, map));
    return solved;
  }
}
