// Solves CHMAZE cases, and replays one of them.
import { control, showOptionsFor } from './options.js';
import { offerSave, showKind, showMessages, showReplay, showVerdict } from './report.js';
import { textOf } from './solver.js';

/** @param {Command} lemIn @param {Editor} editor */
export async function solveCases(lemIn, editor) {
  const solved = await lemIn(['chmaze', '--route'], editor.bytes);
  const answers = textOf(solved.out);
  const count = (answers.match(/^Case /gm) || []).length;
  showKind('CHMAZE cases');
  showOptionsFor('chmaze');
  showMessages(solved, editor);
  if (count === 0 && solved.status !== 0) return;
  showVerdict(`${count} ${count === 1 ? 'case' : 'cases'} answered\n${answers}`, solved.status === 0);
  if (count === 0) return;
  offerSave('the answers', 'answers.txt', solved.out);
  control('case').max = count;
  const shown = control('case').value || '1';
  const map = await lemIn(['convert', '--format=chmaze', `--case=${shown}`], editor.bytes);
  showReplay(map.status === 0 ? await lemIn(['view'], map.out) : map);
}
