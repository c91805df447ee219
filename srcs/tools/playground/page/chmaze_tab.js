// Solves CHMAZE cases, and replays one of them.
import { element } from '../../view/page/elements.js';
import { Editor } from './editor.js';
import { offerSave, showMessages, showReplay, showVerdict } from './report.js';
import { textOf } from './solver.js';

export class ChmazeTab {
  /** @param {function(): void} refresh */
  constructor(refresh) {
    this.editor = new Editor(element('cases'), refresh);
    element('case').addEventListener('change', refresh);
  }

  /** @param {Uint8Array} bytes @param {string} name */
  load(bytes, name) {
    this.editor.load(bytes, name);
    element('case').value = 1;
  }

  /** @param {Command} lemIn @returns {Promise<Result>} The first command's. */
  async solve(lemIn) {
    const cases = this.editor.bytes;
    const solved = await lemIn(['chmaze', '--route'], cases);
    const answers = textOf(solved.out);
    const count = (answers.match(/^Case /gm) || []).length;
    showMessages(solved, this.editor);
    if (count === 0 && solved.status !== 0) return solved;
    showVerdict(`${count} ${count === 1 ? 'case' : 'cases'} answered\n${answers}`, solved.status === 0);
    if (count === 0) return solved;
    offerSave('the cases', 'cases.txt', cases);
    offerSave('the answers', 'answers.txt', solved.out);
    element('case').max = count;
    const map = await lemIn(['convert', '--format', 'chmaze', '--case', element('case').value || '1'], cases);
    showReplay(map.status === 0 ? await lemIn(['view'], map.out) : map);
    return solved;
  }
}
