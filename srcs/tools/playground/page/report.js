// The results' side of the page, which every tab shares.
import { append, element, write } from '../../view/page/elements.js';
import { saveFile } from '../../view/page/saving.js';
import { textOf } from './solver.js';

const MOST_TEXT_SHOWN = 100000;

export function clearReport() {
  for (const id of ['whose', 'headline', 'details', 'messages', 'saves']) element(id).replaceChildren();
  for (const id of ['replay', 'drawing', 'walkers']) element(id).hidden = true;
  element('replay').removeAttribute('srcdoc');
}

/** @param {string} text Its first line is the headline. @param {boolean} isGood */
export function showVerdict(text, isGood) {
  const [headline, ...details] = text.slice(0, MOST_TEXT_SHOWN).trimEnd().split('\n');
  write('headline', headline);
  write('details', details.join('\n'));
  element('headline').className = isGood ? 'good' : 'foul';
}

/**
 * Shows a command's standard error. If its diagnostic, which comes last, blames a line, it points there.
 * @param {Result} result @param {Editor} [editor]
 */
export function showMessages({ err, line }, editor) {
  for (const text of err.split('\n').filter(Boolean)) {
    const className = text.startsWith('ERROR') ? 'foul' : 'note';
    append(element('messages'), 'p', { textContent: text, className });
  }
  if (!line || !editor) return;
  editor.markLine(line);
  const button = { textContent: `Go to line ${line}`, onclick: () => editor.goToFault() };
  append(element('messages').lastChild, 'button', button);
}

/** @param {string} label @param {string} name @param {Uint8Array} bytes */
export function offerSave(label, name, bytes) {
  const onclick = () => saveFile(new Blob([bytes]), name);
  append(element('saves'), 'button', { textContent: `Save ${label}`, onclick });
}

/** The replay is the very page that `lem-in view` writes. @param {Result} viewed */
export function showReplay(viewed) {
  if (viewed.status !== 0) {
    showMessages({ err: viewed.err.replace(/^ERROR:/gm, 'No replay:') });
    return;
  }
  Object.assign(element('replay'), { hidden: false, srcdoc: textOf(viewed.out) });
  offerSave('the replay', 'run.html', viewed.out);
}
