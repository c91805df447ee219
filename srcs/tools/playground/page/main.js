// Binds the page's controls, and opens the first example.
import { element } from '../../view/page/elements.js';
import { forgetReading } from './options.js';
import { Playground } from './playground.js';

/** @param {string} selector @param {string} type @param {function(Event): void} act */
function onEach(selector, type, act) {
  for (const control of document.querySelectorAll(selector)) control.addEventListener(type, act);
}

/** @param {Playground} playground */
function bindFiles(playground) {
  const take = (event, [file]) => {
    if (!file) return;
    event.preventDefault();
    playground.openFile(file, Boolean(event.target.closest('#apart')));
  };
  onEach('input[type=file]', 'change', (event) => {
    take(event, event.target.files);
    event.target.value = '';
  });
  onEach('html', 'paste', (event) => take(event, event.clipboardData.files));
  onEach('html', 'drop', (event) => take(event, event.dataTransfer.files));
  // A frame would keep a drop to itself, so it stands back while a file is dragged.
  for (const type of ['dragover', 'drop', 'pointermove']) {
    onEach('html', type, (event) => {
      const isDragged = type === 'dragover' && event.dataTransfer.types.includes('Files');
      if (isDragged) event.preventDefault();
      element('replay').classList.toggle('inert', isDragged);
    });
  }
}

function main() {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const followTheme = () => {
    document.documentElement.dataset.theme = prefersDark.matches ? 'dark' : 'light';
  };
  prefersDark.addEventListener('change', followTheme);
  followTheme();
  const playground = new Playground();
  onEach('#examples', 'change', ({ target }) => {
    playground.openExample(target.value);
    target.selectedIndex = 0;
  });
  onEach('form', 'submit', (event) => event.preventDefault());
  onEach('#generator', 'submit', ({ target }) => playground.generate(target));
  onEach('#options', 'change', () => playground.refresh());
  onEach('#apart', 'wanted', () => playground.keepApart());
  onEach('#apart summary', 'click', () => setTimeout(() => playground.refresh()));
  onEach('#input', 'input', () => forgetReading(['from', 'to']));
  onEach('#input', 'paste', () => forgetReading());
  bindFiles(playground);
  playground.openExample(element('examples').options[1].value);
}

main();
