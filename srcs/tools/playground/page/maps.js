// Solves a map or a network, or judges a solver's run on one. The replay's own data say what came of it.
import { element } from '../../view/page/elements.js';
import { showOptionsFor, wordsOf } from './options.js';
import { offerOutput, offerSave, showKind, showMessages, showReplay, showVerdict } from './report.js';
import { textOf } from './solver.js';

const RULES = ['dialect', 'comments', 'link-self', 'name-space', 'max-ants'];

/** @param {string} text @returns {boolean} Whether it has a refusal or a move, which may be in colour. */
export function hasMoves(text) {
  return /^(?:.\[[\d;]*m)*error/im.test(text) || /(?:^|[ \tm])[LDP]\d+-\S/m.test(text);
}

/** @param {Result} viewed @returns {?RunData} */
function runIn({ status, out }) {
  if (status !== 0) return null;
  const page = textOf(out);
  const from = page.indexOf('\n{"ants":');
  return JSON.parse(page.slice(from, page.indexOf('\n<', from)));
}

/** @param {RunData} run @returns {string} */
function kindOfMap({ zones, network, cycles, placed }) {
  if (network) return 'a network';
  if (zones) return 'a Fly-in map';
  if (cycles.length > 0) return 'a changing colony';
  return placed.length > 0 ? 'a colony with scattered ants' : 'a lem-in map';
}

/** @param {string} verdict With any explanation below it. @param {boolean} isLegal */
function showRunVerdict(verdict, isLegal) {
  const [, turns, optimum] = /^OK turns=(\d+) .*optimum=(\d+)/.exec(verdict) || [];
  showVerdict(verdict, isLegal);
  if (turns !== optimum) element('headline').className = 'fair';
}

/** The plan is written out only for one who asks. @param {Command} lemIn @param {Uint8Array} map */
function offerPlan(lemIn, map) {
  const rules = wordsOf(RULES);
  offerSave('the map', 'colony.map', map);
  offerOutput('the solution', 'solution.txt', lemIn.jobs, [...rules, '--proof'], map);
  offerOutput('the plan as JSON', 'plan.json', lemIn.jobs, [...rules, '--print=json'], map);
}

/** @param {Command} lemIn @param {Editor} editor It has a map and no moves. */
export async function solveMap(lemIn, editor) {
  const rules = wordsOf(RULES);
  const viewed = await lemIn(['view', ...rules], editor.bytes);
  const run = runIn(viewed);
  showOptionsFor('map');
  if (run && run.isOwnPlan) {
    showKind(`${kindOfMap(run)}, and solved`);
    showRunVerdict(run.verdict, run.legal);
    showMessages(viewed, editor);
    offerPlan(lemIn, editor.bytes);
    showReplay(viewed);
    return;
  }
  // It is invalid; or too large for a replay; or its rules end it early, and view took the rest for moves.
  const solved = await lemIn([...rules, '--summary'], editor.bytes);
  showKind('a map');
  showMessages(solved, editor);
  if (solved.status !== 0) return;
  showVerdict(textOf(solved.out), true);
  offerPlan(lemIn, editor.bytes);
  if (run) showMessages({ err: 'No replay: by these rules the map ends before the text does.' });
  else showReplay(viewed);
}

/**
 * @param {Command} lemIn @param {Editor} editor A whole output; or the true map, if the output is apart.
 * @param {?Uint8Array} outputApart
 */
export async function judgeRun(lemIn, editor, outputApart) {
  const options = [...wordsOf([...RULES, 'skip-text']), ...outputApart ? ['--map-fd=3'] : []];
  const inputs = outputApart ? [outputApart, editor.bytes] : [editor.bytes];
  const where = outputApart ? ', with the moves from the lower box' : '';
  const viewed = await lemIn(['view', ...options], ...inputs);
  const run = runIn(viewed);
  showOptionsFor('map');
  if (run) {
    showKind(run.isOwnPlan ? `${kindOfMap(run)}, and solved` : `a solver's run on ${kindOfMap(run)}${where}`);
    showRunVerdict(run.verdict, run.legal);
    showMessages(viewed, editor);
    // A link such as D1-a looks like a move.
    if (run.isOwnPlan) offerPlan(lemIn, editor.bytes);
    showReplay(viewed);
    return;
  }
  // It has no valid map, or is too large for a replay.
  const checked = await lemIn(['check', '--explain', ...options], ...inputs);
  showKind(`a solver's output${where}`);
  showRunVerdict(textOf(checked.out), checked.status === 0);
  showMessages(checked, editor);
  if (checked.status === 0) showReplay(viewed);
}
