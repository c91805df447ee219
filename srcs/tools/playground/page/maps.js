// Solves a map or a network, or judges a solver's run on one. The replay's own data say what came of it.
import { element } from '../../view/page/elements.js';
import { showOptionsFor, wordsOf } from './options.js';
import { offerOutput, offerSave, showKind, showMessages, showReplay, showVerdict } from './report.js';
import { textOf } from './solver.js';

const RULES = ['dialect', 'comments', 'link-self', 'name-space', 'max-ants'];

/** @param {string} text @returns {boolean} Whether it has a refusal or a move, which may be in colour. */
export function hasMoves(text) {
  return /^ERROR/.test(text) || /^(?:[ \t]|.\[[\d;]*m)*[LDP]\d+-\S/m.test(text);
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

/** Its notes are about the command line. @param {Result} result @returns {Result} */
function withoutNotes(result) {
  return { ...result, err: result.err.replace(/^NOTE:.*/gm, '') };
}

/** The plan is written out only for one who asks. @param {Command} lemIn @param {Uint8Array} map */
function offerPlan(lemIn, map) {
  const solve = (option) => (later) => later([...wordsOf(RULES), option], map);
  offerSave('the map', 'colony.map', map);
  offerOutput('the solution', 'solution.txt', lemIn, solve('--proof'));
  offerOutput('the plan as JSON', 'plan.json', lemIn, solve('--print=json'));
}

/**
 * @param {Command} lemIn @param {Editor} editor A map, with or without moves after it.
 * @param {{apart: ?Uint8Array, isRun: boolean}} output It is `apart` where the editor has the true map.
 */
export async function solveMap(lemIn, editor, { apart, isRun }) {
  const options = [...wordsOf([...RULES, 'skip-text']), ...apart ? ['--map-fd=3'] : []];
  const inputs = apart ? [apart, editor.bytes] : [editor.bytes];
  const viewed = await lemIn(['view', ...options], ...inputs);
  const run = runIn(viewed);
  showOptionsFor('map');
  if (run && (isRun || run.isOwnPlan)) {
    showKind(run.isOwnPlan ? `${kindOfMap(run)}, and solved` : `a solver's run on ${kindOfMap(run)}`);
    showRunVerdict(run.isOwnPlan ? run.verdict : `${run.verdict}\n${run.explanation}`, run.legal);
    showMessages(withoutNotes(viewed), editor);
    if (run.isOwnPlan) offerPlan(lemIn, editor.bytes);
    showReplay(viewed);
    return;
  }
  // It is invalid, or too large for a replay.
  const words = isRun ? ['check', '--explain', ...options] : ['--summary', ...wordsOf(RULES)];
  const judged = await lemIn(words, ...inputs);
  showKind(isRun ? 'a solver\'s output' : 'a map');
  showRunVerdict(textOf(judged.out).replace(/^ERROR\n/, ''), judged.status === 0);
  showMessages(withoutNotes(judged), editor);
  if (judged.status === 0 && !isRun) offerPlan(lemIn, editor.bytes);
  if (judged.status === 0 && !run) showReplay(viewed);
}
