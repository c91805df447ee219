// Audits an A-Maze-ing file, against its configuration if that comes with it.
import { offerSave, showKind, showMessages, showVerdict } from './report.js';
import { bytesOf, textOf } from './solver.js';

/** @param {string} text @returns {boolean} */
export function hasConfiguration(text) {
  return /^[ \t]*(entry|exit|output_file|perfect)[ \t]*=/im.test(text);
}

/**
 * Parts a configuration from a maze above or below it. Each keeps the numbers of its lines.
 * @param {string} text @returns {{config: Uint8Array, maze: ?Uint8Array}}
 */
export function splitConfiguration(text) {
  const lines = text.split('\n');
  const isSetting = lines.map((line) => /^\s*\w+\s*=/.test(line));
  const [first, last] = [isSetting.indexOf(true), isSetting.lastIndexOf(true)];
  const isConfig = (line, at) => (at >= first && at <= last) || /^\s*#/.test(line);
  const config = lines.map((line, at) => (isConfig(line, at) ? line : '')).join('\n');
  const maze = lines.map((line, at) => (isConfig(line, at) ? '' : line)).join('\n');
  const hasRows = /^[ \t]*[\da-f]+[ \t\r]*$/im.test(maze);
  return hasRows ? { config: bytesOf(config), maze: bytesOf(maze) } : { config: bytesOf(text), maze: null };
}

/** @param {Command} lemIn @param {Editor} editor @param {{config?: Uint8Array, maze: Uint8Array}} files */
export async function auditMaze(lemIn, editor, { config, maze }) {
  const audit = await lemIn(['check', '--explain', ...config ? ['--map-fd=3'] : []], maze, config);
  showKind(`an A-Maze-ing file, ${config ? 'with' : 'without'} its configuration`);
  showVerdict(textOf(audit.out), audit.status === 0, true);
  showMessages(audit, editor);
  if (!config) showMessages({ err: 'Add the configuration to the box, to hold the maze to all the rules.' });
}

/** @param {Command} lemIn @param {Editor} editor @returns {Promise<?Uint8Array>} Our maze for it. */
export async function generateForConfiguration(lemIn, editor) {
  const made = await lemIn(['generate', '--a-maze-ing'], editor.bytes);
  if (made.status === 0) offerSave('the maze', 'maze.txt', made.out);
  else showMessages(made, editor);
  return made.status === 0 ? made.out : null;
}
