// Walks a maze, and takes its two ends from clicks.
import { append, element, write } from '../../view/page/elements.js';
import { Editor } from './editor.js';
import { copyTo, decodePicture, floorNear } from './pictures.js';
import { offerSave, showMessages, showVerdict } from './report.js';
import { textOf } from './solver.js';

export class MazeTab {
  /** @param {function(): void} refresh */
  constructor(refresh) {
    this.refresh = refresh;
    /** @type {string[]} The clicked cells, each as X,Y. */
    this.ends = [];
    this.editor = new Editor(element('maze'), () => this.forgetEnds());
    for (const id of ['walker', 'walls']) element(id).addEventListener('change', refresh);
    element('own-ends').addEventListener('click', () => this.forgetEnds());
    element('picture').addEventListener('click', (event) => this.pickEnd(event));
  }

  /** @param {Uint8Array} bytes @param {string} name */
  load(bytes, name) {
    this.editor.load(bytes, name);
    this.ends = [];
    element('walls').value = '';
  }

  forgetEnds() {
    this.ends = [];
    this.refresh();
  }

  /** @param {MouseEvent} event */
  pickEnd({ offsetX, offsetY, target }) {
    const place = { x: offsetX / target.clientWidth, y: offsetY / target.clientHeight };
    const { x, y } = floorNear(this.plan, this.size, place);
    this.ends = this.ends.length === 1 ? [...this.ends, `${x},${y}`] : [`${x},${y}`];
    if (this.ends.length === 2) this.refresh();
    else {
      Object.assign(element('first-end').style,
        { left: `${100 * (x + 0.5) / this.size.x}%`, top: `${100 * (y + 0.5) / this.size.y}%` });
      this.prompt('Now click the end.');
    }
  }

  /** @param {string} text */
  prompt(text) {
    write('click-prompt', text);
    element('first-end').hidden = this.ends.length !== 1;
    element('own-ends').hidden = this.ends.length === 0;
  }

  /** @param {Result} compared */
  listWalkers({ out }) {
    const rows = element('walkers').tBodies[0];
    rows.replaceChildren();
    element('walkers').hidden = false;
    for (const figures of textOf(out).split('\n').filter(Boolean).map((line) => JSON.parse(line))) {
      const row = append(rows, 'tr');
      const onclick = () => {
        element('walker').value = figures.walker;
        this.refresh();
      };
      const ariaPressed = figures.walker === element('walker').value;
      append(append(row, 'th'), 'button', { textContent: figures.walker, onclick, ariaPressed });
      for (const steps of [figures.route, figures.walked]) {
        append(row, 'td', { textContent: steps === null ? 'none' : steps.toLocaleString('en') });
      }
    }
  }

  /** @param {Command} lemIn @returns {Promise<Result>} The first command's. */
  async solve(lemIn) {
    const maze = this.editor.bytes;
    const reading = ['maze', ...element('walls').value ? [`--walls=${element('walls').value}`] : []];
    const bare = await lemIn([...reading, '--explain', '--draw', 'walls'], maze);
    if (bare.status !== 0) {
      showMessages(bare, this.editor);
      return bare;
    }
    const plan = await lemIn.wait(decodePicture(new Blob([bare.out])));
    this.size = { x: bare.columns, y: bare.rows };
    this.plan = copyTo(document.createElement('canvas'), plan);
    if (this.ends.length < 2) this.ends = [];
    const walking = [...reading, ...this.ends.map((cell, at) => `--${at ? 'to' : 'from'}=${cell}`)];
    const walker = ['--walker', element('walker').value];
    const drawn = await lemIn([...walking, ...walker, '--explain', '--draw', 'png'], maze);
    const hasEnds = drawn.out.length > 0;
    copyTo(element('picture'), hasEnds ? await lemIn.wait(decodePicture(new Blob([drawn.out]))) : plan);
    element('drawing').hidden = false;
    this.prompt(hasEnds ? 'Click two cells to choose other ends.' : 'Click the start, and then the end.');
    const unsolved = { err: `${bare.err}Not solved: it needs one start and an end, on its floor.` };
    showMessages(hasEnds || drawn.status !== 1 ? drawn : unsolved);
    if (!hasEnds) return bare;
    offerSave('the picture', 'solved.png', drawn.out);
    const figures = await lemIn([...walking, ...walker, '--summary'], maze);
    showVerdict(textOf(figures.out), figures.status === 0);
    this.listWalkers(await lemIn([...walking, '--compare', '--json'], maze));
    return bare;
  }
}
