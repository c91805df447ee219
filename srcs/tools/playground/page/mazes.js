// Walks a maze, and takes its two ends from clicks. One command reads, walks and draws it.
import { append, element, write } from '../../view/page/elements.js';
import { control, offerOptions, setOptions, showOptionsFor, wordsOf } from './options.js';
import { copyTo, decodePicture, floorNear } from './pictures.js';
import { offerSave, showKind, showMessages, showVerdict } from './report.js';
import { parseJsonLines, textOf } from './solver.js';

const WALLS = ['format', 'walls', 'spacing'];
const WALK = [...WALLS, 'from', 'to'];
const PICTURE_WALLS = ['dark', 'white', 'grey'];
const MAZE_KINDS = {
  png: 'a picture of a maze', pbm: 'a picture of a maze', maz: 'a micromouse maze', num: 'a micromouse maze',
  movingai: 'a Moving AI map', hex: 'a maze in hexadecimal', lines: 'a maze drawn in lines',
  digits: 'a maze of numbers', blocks: 'a maze with a character a cell',
};

/** @param {number} steps @returns {string} */
function stepsText(steps) {
  return steps === null || steps < 0 ? 'none' : `${steps}`;
}

/** @param {Result} result @returns {string} As `maze --summary` prints them. */
export function figuresOf({ route, walked, shortest }) {
  return `route=${stepsText(route)} walked=${stepsText(walked)} shortest=${stepsText(shortest)}`;
}

export class Mazes {
  /** @param {Jobs} jobs @param {function(): void} refresh */
  constructor(jobs, refresh) {
    this.refresh = refresh;
    /** @type {?Uint8Array} The maze that was last walked. */
    this.bytes = null;
    /** @type {?HTMLCanvasElement} Its walls alone, once a click needs them; also as a file, and in cells. */
    this.walls = null;
    this.wallsPng = null;
    this.size = null;
    /** @type {?string} The start that was clicked, until the end is. */
    this.start = null;
    element('picture').addEventListener('click', ({ offsetX, offsetY, target }) => {
      const place = { x: offsetX / target.clientWidth, y: offsetY / target.clientHeight };
      jobs.start((lemIn) => this.pickEnd(lemIn, place));
    });
    element('compare').addEventListener('click', () => jobs.start((lemIn) => this.compareWalkers(lemIn)));
  }

  /**
   * It also tells what any other input is, at a glance.
   * @param {Command} lemIn @param {Uint8Array} bytes @returns {Promise<Result>}
   */
  walk(lemIn, bytes) {
    this.bytes = bytes;
    this.walls = null;
    this.start = null;
    return lemIn(['maze', ...wordsOf([...WALK, 'walker']), '--draw=png'], bytes);
  }

  /** @param {Command} lemIn @param {Result} walked @returns {Promise<boolean>} Whether there is a picture. */
  async showPicture(lemIn, walked) {
    const hasEnds = walked.out.length > 0;
    if (!hasEnds && !await this.drawWalls(lemIn)) return false;
    const drawn = hasEnds ? walked.out : this.wallsPng;
    copyTo(element('picture'), await lemIn.wait(decodePicture(new Blob([drawn]))));
    element('drawing').hidden = false;
    this.prompt(hasEnds ? 'Click two cells to choose other ends.' : 'Click the start, and then the end.');
    if (hasEnds) offerSave('the picture', 'solved.png', drawn);
    return true;
  }

  /** @param {Command} lemIn @param {Result} walked @param {Editor} editor */
  async show(lemIn, walked, editor) {
    const { input, route } = walked;
    showKind(MAZE_KINDS[input] || 'a maze');
    showOptionsFor('maze');
    showMessages(walked, editor);
    if (input === 'png' || input === 'pbm') {
      PICTURE_WALLS.filter((walls) => walls !== control('walls').value)
        .forEach((walls) => offerOptions({ walls }));
    }
    if (walked.status > 1 || !await this.showPicture(lemIn, walked) || route === undefined) return;
    showVerdict(figuresOf(walked), walked.status === 0);
    element('compare').hidden = false;
  }

  /** @param {Command} lemIn @returns {Promise<boolean>} Whether the maze can be read. */
  async drawWalls(lemIn) {
    if (this.walls) return true;
    const words = ['maze', ...wordsOf(WALLS), '--draw=walls'];
    const { status, out, columns, rows } = await lemIn(words, this.bytes);
    if (status !== 0) return false;
    this.size = { x: columns, y: rows };
    this.wallsPng = out;
    this.walls = copyTo(document.createElement('canvas'), await lemIn.wait(decodePicture(new Blob([out]))));
    return true;
  }

  /** @param {Command} lemIn @param {Point} place From 0 to 1 each way. */
  async pickEnd(lemIn, place) {
    if (!await this.drawWalls(lemIn)) return;
    const { x, y } = floorNear(this.walls, this.size, place);
    if (this.start) {
      setOptions({ from: this.start, to: `${x},${y}` });
      this.refresh();
      return;
    }
    this.start = `${x},${y}`;
    Object.assign(element('first-end').style,
      { left: `${100 * (x + 0.5) / this.size.x}%`, top: `${100 * (y + 0.5) / this.size.y}%` });
    this.prompt('Now click the end.');
  }

  /** @param {string} text */
  prompt(text) {
    write('click-prompt', text);
    element('first-end').hidden = !this.start;
  }

  /** @param {Command} lemIn */
  async compareWalkers(lemIn) {
    const { out } = await lemIn(['maze', ...wordsOf(WALK), '--compare', '--json'], this.bytes);
    const rows = element('walkers').tBodies[0];
    rows.replaceChildren();
    element('walkers').hidden = false;
    element('compare').hidden = true;
    for (const { walker, route, walked } of parseJsonLines(textOf(out))) {
      const row = append(rows, 'tr');
      const onclick = () => {
        setOptions({ walker });
        this.refresh();
      };
      const ariaPressed = walker === control('walker').value;
      append(append(row, 'th'), 'button', { textContent: walker, onclick, ariaPressed });
      for (const steps of [route, walked]) append(row, 'td', { textContent: stepsText(steps) });
    }
  }
}
