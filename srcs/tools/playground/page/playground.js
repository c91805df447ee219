// The box: the ways in which input reaches it, and what that input is taken for.
import { append, element } from '../../view/page/elements.js';
import { auditMaze, generateForConfiguration, hasConfiguration, splitConfiguration } from './a_maze_ing.js';
import { solveCases } from './chmaze.js';
import { Editor } from './editor.js';
import { Jobs } from './jobs.js';
import { hasMoves, judgeRun, solveMap } from './maps.js';
import { figuresOf, Mazes } from './mazes.js';
import { control, forgetReading, isReadingChosen, showOptionsFor } from './options.js';
import { asReadable } from './pictures.js';
import { clearReport, showKind, showMessages } from './report.js';
import { bytesOf, fromBase64, textOf } from './solver.js';

/** A picture has a zero byte within so many. */
const HEAD_SIZE = 1024;
const STATUS_REFUSED = 1;

export class Playground {
  constructor() {
    const refresh = () => this.refresh();
    this.jobs = new Jobs();
    this.mazes = new Mazes(this.jobs, refresh);
    this.editor = new Editor(element('input'), refresh);
    this.output = new Editor(element('output'), refresh);
    /** @type {Map<string, string>} From a path under maps/ to the file in base 64. */
    this.examples = new Map(element('examples-data').textContent.trim().split('\n')
      .map((line) => line.split(' ')));
    for (const textContent of this.examples.keys()) append(element('examples'), 'option', { textContent });
  }

  /** @param {boolean} [reveals] Whether a narrow screen scrolls to the result. */
  refresh(reveals = false) {
    clearReport();
    this.editor.markLine(0);
    this.jobs.start(async (lemIn) => {
      if (this.editor.isEmpty) return;
      await this.solve(lemIn);
      if (isReadingChosen()) this.offerToForget();
      if (reveals) element('summary').scrollIntoView({ block: 'nearest' });
    });
  }

  offerToForget() {
    const onclick = () => {
      forgetReading();
      this.refresh();
    };
    append(element('offers'), 'button', { textContent: 'Forget my choices', onclick });
  }

  /** @returns {?Uint8Array} What is in the lower box, which counts only while it is unfolded. */
  get outputApart() {
    return element('apart').open && !this.output.isEmpty ? this.output.bytes : null;
  }

  /**
   * The page knows a configuration and moves at sight. All else goes to `lem-in maze`, which tells a map or
   * CHMAZE cases from its first lines and stops there, and walks a maze.
   * @param {Command} lemIn
   */
  async solve(lemIn) {
    const { editor, mazes, outputApart } = this;
    const isText = !textOf(editor.bytes.subarray(0, HEAD_SIZE)).includes('\0');
    if (isText && ['', 'map', 'hex'].includes(control('format').value)) {
      const text = textOf(editor.bytes);
      if (hasConfiguration(text)) return this.auditConfigured(lemIn, splitConfiguration(text));
      if (hasMoves(text)) return judgeRun(lemIn, editor, outputApart);
    }
    const walked = await mazes.walk(lemIn, editor.bytes);
    const input = walked.input || (isText && walked.status === STATUS_REFUSED ? 'map' : 'unknown');
    if (input === 'chmaze') return solveCases(lemIn, editor);
    if (input === 'map') return outputApart ? judgeRun(lemIn, editor, outputApart) : solveMap(lemIn, editor);
    if (input !== 'hex') return mazes.show(lemIn, walked, editor);
    await auditMaze(lemIn, editor, { maze: editor.bytes });
    return this.showAudited(lemIn, walked);
  }

  /** @param {Command} lemIn @param {{config: Uint8Array, maze: ?Uint8Array}} files */
  async auditConfigured(lemIn, files) {
    showKind('an A-Maze-ing configuration');
    const maze = files.maze || await generateForConfiguration(lemIn, this.editor);
    if (!maze) return;
    await auditMaze(lemIn, this.editor, { ...files, maze });
    if (!files.maze) showKind('an A-Maze-ing configuration alone, so the maze is lem-in\'s own');
    await this.showAudited(lemIn, await this.mazes.walk(lemIn, maze));
  }

  /** The audit has said what is wrong with the file. @param {Command} lemIn @param {Result} walked */
  async showAudited(lemIn, walked) {
    showOptionsFor('maze');
    if (walked.route >= 0) showMessages({ err: `The picture has lem-in's own walk: ${figuresOf(walked)}` });
    else if (isReadingChosen()) showMessages({ err: walked.err });
    await this.mazes.showPicture(lemIn, walked);
  }

  /** @param {Uint8Array} bytes @param {string} name */
  open(bytes, name) {
    forgetReading();
    this.editor.load(bytes, name);
    this.refresh(true);
  }

  /** Input of our own has nothing to do with the reader's rules or output. */
  forgetOwnWork() {
    element('options').reset();
    this.output.load(bytesOf(''));
  }

  /** @param {string} path */
  openExample(path) {
    this.forgetOwnWork();
    this.open(fromBase64(this.examples.get(path)), path);
  }

  /** @param {Uint8Array} bytes @param {string} name */
  openOutput(bytes, name) {
    element('apart').open = true;
    this.output.load(bytes, name);
    this.refresh(true);
  }

  /** The box holds an output that needs its map, so it makes room for that. */
  keepApart() {
    const { bytes } = this.editor;
    this.editor.load(bytesOf(''));
    this.openOutput(bytes, 'The output');
    showMessages({ err: 'The output is in the lower box. Put its map in the upper one.' });
    element('input').focus();
  }

  /** @param {File} file @param {boolean} isOutput Whether it is for the lower box. */
  async openFile(file, isOutput) {
    const bytes = new Uint8Array(await (await asReadable(file)).arrayBuffer());
    if (isOutput) this.openOutput(bytes, file.name);
    else this.open(bytes, file.name);
  }

  /** @param {HTMLFormElement} form */
  generate({ elements: { kind, rooms } }) {
    const [seed] = crypto.getRandomValues(new Uint16Array(1));
    const words = ['generate', ...kind.value.split(' '), `--seed=${seed}`];
    if (rooms.value) words.push(`--rooms=${rooms.value}`);
    clearReport();
    this.jobs.start(async (lemIn) => {
      const made = await lemIn(words);
      if (made.status === 0) {
        this.forgetOwnWork();
        this.open(made.out, 'The generated input');
      }
      showMessages({ err: made.err });
      append(element('messages'), 'p', { textContent: `lem-in ${words.join(' ')}`, className: 'note' });
    });
  }
}
