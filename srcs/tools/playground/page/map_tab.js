// Solves a lem-in or Fly-in map, or judges another solver's output on it.
import { element, write } from '../../view/page/elements.js';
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
  }

  /**
   * @param {Command} lemIn @param {Uint8Array} moves
   * @param {{map?: Uint8Array, isOwn?: boolean, replays?: boolean}} how With no map, the echo is the map.
   * @returns {Promise<Result>}
   */
  async judge(lemIn, moves, { map, isOwn, replays }) {
    const options = ['--dialect', element('dialect').value, ...map ? ['--map-fd', '3'] : []];
    if (element('skip-text').checked) options.push('--skip-text');
    const checked = await lemIn(['check', ...options, ...isOwn ? [] : ['--explain']], moves, map);
    const verdict = textOf(checked.out);
    const [, turns, optimum] = /^OK turns=(\d+) .*optimum=(\d+)/.exec(verdict) || [];
    showVerdict(verdict, checked.status === 0);
    write('whose', isOwn ? 'The plan of lem-in' : 'Your solver\'s run');
    if (turns !== optimum) element('headline').className = 'fair';
    if (verdict === '') showMessages(checked);
    if (replays) showReplay(await lemIn(['view', ...options], moves, map));
    return checked;
  }

  /** @param {Command} lemIn @returns {Promise<Result>} The first command's. */
  async solve(lemIn) {
    if (this.editor.isEmpty) return this.judge(lemIn, this.output.bytes, { replays: true });
    const map = this.editor.bytes;
    const rules = ['--dialect', element('dialect').value];
    const isOwn = this.output.isEmpty;
    const solved = await lemIn([...rules, isOwn ? '--proof' : '--summary'], map);
    showMessages(solved, this.editor);
    offerSave('the map', 'colony.map', map);
    if (isOwn && solved.status !== 0) return solved;
    if (isOwn) offerSave('the solution', 'solution.txt', solved.out);
    const moves = isOwn ? solved.out : this.output.bytes;
    await this.judge(lemIn, moves, { map, isOwn, replays: solved.status === 0 });
    return solved;
  }
}
