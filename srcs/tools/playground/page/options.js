// The form of options. A control has the name of the command line's option that it stands for.
import { append, element } from '../../view/page/elements.js';

/** These belong to one maze or one file of cases, and not to the next. */
const READING = ['format', 'walls', 'spacing', 'from', 'to', 'case'];

/** Some messages name options. These are the controls that they mean. */
const PAGE_WORDS = {
  '--walls': '“Walls”', '--from': '“From”', '--to': '“To”', '--format': '“Read as”', '--case': '“Case”',
  '--spaced': '“Blanks are separators”', '--packed': '“Blanks are floor”', '--max-ants': '“Most ants”',
  '--rooms': 'rooms', '--map-fd': 'in the configuration',
};

/** @param {string} name @returns {HTMLInputElement|HTMLSelectElement} */
export function control(name) {
  return element('options').elements[name];
}

/** @param {string[]} names @returns {string[]} The options of those controls that are set. */
export function wordsOf(names) {
  const set = new FormData(element('options'));
  return names.filter((name) => set.get(name)).map((name) => {
    if (control(name).type === 'checkbox') return `--${name}`;
    return name === 'spacing' ? `--${set.get(name)}` : `--${name}=${set.get(name)}`;
  });
}

/** @param {Object<string, string>} values */
export function setOptions(values) {
  for (const [name, value] of Object.entries(values)) {
    control(name)[control(name).type === 'checkbox' ? 'checked' : 'value'] = value;
  }
}

/** @param {string[]} [names] */
export function forgetReading(names = READING) {
  for (const name of names) control(name).value = '';
}

/** @returns {boolean} */
export function isReadingChosen() {
  return wordsOf(READING).length > 0;
}

/** @param {string} kind map, maze or chmaze. */
export function showOptionsFor(kind) {
  for (const group of element('options').querySelectorAll('fieldset')) group.hidden = group.name !== kind;
}

/** @param {string} message @returns {string} */
export function inPageWords(message) {
  return message.replace(/([ (])(--[a-z-]+)( X,Y)?(?![=\w-])/g,
    (words, before, option) => (PAGE_WORDS[option] ? before + PAGE_WORDS[option] : words));
}

/** @param {string} name @param {string} value @returns {string} As the control reads once it is set. */
function settingText(name, value) {
  const { type, options, labels: [label] } = control(name);
  const title = label.querySelector('span').textContent;
  if (type === 'checkbox') return title;
  return `${title} ${options ? [...options].find((option) => option.value === value).text : value}`;
}

/** A button that sets controls as if by hand. @param {Object<string, string>} values */
export function offerOptions(values) {
  const textContent = Object.entries(values).filter(([, value]) => value)
    .map(([name, value]) => settingText(name, value)).join(', ');
  const onclick = () => {
    setOptions(values);
    element('options').dispatchEvent(new Event('change'));
  };
  append(element('offers'), 'button', { textContent, onclick });
}
