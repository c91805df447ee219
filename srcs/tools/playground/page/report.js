// The results' side of the page, which every kind of input shares.
import { append, element, write } from '../../view/page/elements.js';
import { saveFile } from '../../view/page/saving.js';
import { inPageWords, offerOptions } from './options.js';
import { textOf } from './solver.js';

const MOST_TEXT_SHOWN = 100000;

export function clearReport() {
  for (const id of ['kind', 'headline', 'details', 'messages', 'offers', 'saves']) {
    element(id).replaceChildren();
  }
  for (const id of ['replay', 'drawing', 'compare', 'walkers']) element(id).hidden = true;
  element('replay').removeAttribute('srcdoc');
}

/** @param {string} kind */
export function showKind(kind) {
  write('kind', `Taken for ${kind}.`);
}

/**
 * @param {string} text Its first line is the headline. @param {boolean} isGood
 * @param {boolean} [isDrawing] Whether the other lines must not wrap.
 */
export function showVerdict(text, isGood, isDrawing = false) {
  const [headline, ...details] = text.slice(0, MOST_TEXT_SHOWN).trimEnd().split('\n');
  write('headline', headline);
  write('details', details.join('\n'));
  element('headline').className = isGood ? 'good' : 'foul';
  element('details').classList.toggle('drawing', isDrawing);
}

/**
 * Shows a command's standard error, and a button for each offer and for the line that it blames.
 * @param {Result} result @param {Editor} [editor]
 */
export function showMessages({ err, line, offers = [] }, editor) {
  // A command's notes are about the command line.
  for (const text of inPageWords(err).split('\n').filter((said) => said && !said.startsWith('NOTE:'))) {
    const className = { ERROR: 'foul', WARNING: 'fair' }[text.split(':')[0]] || 'note';
    append(element('messages'), 'p', { textContent: text, className });
  }
  if (line && editor) {
    editor.markLine(line);
    const button = { textContent: `Go to line ${line}`, onclick: () => editor.goToFault() };
    append(element('offers'), 'button', button);
  }
  for (const offer of offers) {
    const onclick = () => element('apart').dispatchEvent(new Event('wanted'));
    const button = { textContent: 'Keep it as the output, and add the map', onclick };
    if (offer.apart) append(element('offers'), 'button', button);
    else offerOptions(offer);
  }
}

/** @param {string} label @param {string} name @param {Uint8Array} bytes */
export function offerSave(label, name, bytes) {
  const onclick = () => saveFile(new Blob([bytes]), name);
  append(element('saves'), 'button', { textContent: `Save ${label}`, onclick });
}

/**
 * Saves what a command prints, which runs only once it is asked for.
 * @param {string} label @param {string} name @param {Jobs} jobs
 * @param {string[]} words @param {Uint8Array} input
 */
export function offerOutput(label, name, jobs, words, input) {
  const onclick = () => jobs.start(async (lemIn) => {
    const { status, out, err } = await lemIn(words, input);
    if (status === 0) saveFile(new Blob([out]), name);
    else showMessages({ err });
  });
  append(element('saves'), 'button', { textContent: `Save ${label}`, onclick });
}

/** The replay is the very page that `lem-in view` writes. @param {Result} viewed */
export function showReplay(viewed) {
  if (viewed.status !== 0) {
    showMessages({ err: viewed.err.replace(/^ERROR:( nothing to draw:)?( KO map:)?/gm, 'No replay:') });
    return;
  }
  Object.assign(element('replay'), { hidden: false, srcdoc: textOf(viewed.out) });
  offerSave('the replay', 'run.html', viewed.out);
}
