// The side panel of a network: the curve of arrivals, and the bottlenecks.
import { append, element, write } from './elements.js';
import { Network } from './network.js';
import { showVerdict } from './panel.js';
import { ROUTE_COLOURS } from './routes.js';
import { counted, figure, shortened } from './wording.js';

const CURVE_POINTS = 200;
const MOST_EXITS_LISTED = 20;
const MOST_BOTTLENECKS_LISTED = 12;

/** @param {number[]} numbers @returns {number} */
function total(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/**
 * The exits are stacked, so the top edge is all the ants that are out.
 * @param {Network} run @param {number[]} turns @returns {string[]} The top edge of each, as a path.
 */
function stackedCurves(run, turns) {
  const sums = turns.map(() => 0);
  return run.arrivalsAt(turns).map((counts) => `M${counts.map((count, at) => {
    sums[at] += count;
    return `${at / (turns.length - 1)} ${1 - sums[at] / run.ants}`;
  }).join('L')}`);
}

/** @param {Network} run */
function showCurve(run) {
  const steps = Math.min(Math.max(run.turns, 1), CURVE_POINTS);
  const turns = Array.from({ length: steps + 1 }, (_, at) => Math.round(at * run.turns / steps));
  stackedCurves(run, turns).forEach((edge, index) => {
    const area = document.createElementNS(element('curve').namespaceURI, 'path');
    area.setAttribute('d', `${edge}V1H0z`);
    area.style.fill = `var(--route-${index % ROUTE_COLOURS})`;
    element('curve-exits').prepend(area);
  });
  write('curve-last', figure(run.turns));
  if (run.optimalLog.length === 0) return;
  const optimal = new Network({ ...run, log: run.optimalLog });
  element('curve-optimal').setAttribute('d', stackedCurves(optimal, turns).pop());
  write('curve-note', 'dashed: the optimum');
}

export class NetworkPanel {
  /** @param {NetworkScene} scene @param {function(Pick): void} pick */
  constructor(scene, pick) {
    const { run } = scene;
    this.scene = scene;
    for (const section of document.querySelectorAll('.by-ant, .by-load')) section.hidden = !section.hidden;
    showVerdict(run);
    showCurve(run);
    this.exitCounts = run.exits.slice(0, MOST_EXITS_LISTED).map((room, index) => {
      const row = append(element('exits'), 'p', { className: 'key' });
      append(row, 'i').style.background = `var(--route-${index % ROUTE_COLOURS})`;
      append(row, 'span', { textContent: shortened(run.names[room], 60) });
      return append(row, 'b');
    });
    if (run.exits.length > MOST_EXITS_LISTED) {
      const textContent = `and ${counted(run.exits.length - MOST_EXITS_LISTED, 'other exit')}`;
      append(element('exits'), 'p', { className: 'note', textContent });
    }
    this.listBottlenecks(pick);
  }

  /** @param {function(Pick): void} pick */
  listBottlenecks(pick) {
    const { run, camera } = this.scene;
    this.rows = run.bottlenecks.slice(0, MOST_BOTTLENECKS_LISTED).map(({ resource, words }) => {
      const row = append(element('bottlenecks'), 'button', { textContent: words, title: 'Show this one' });
      row.addEventListener('click', () => {
        camera.closeIn(this.scene.placeOfResource(resource));
        pick(resource < run.rooms ? { room: resource } : { link: resource });
      });
      return row;
    });
    const more = run.bottlenecks.length - this.rows.length;
    if (more) write('more-bottlenecks', `and ${figure(more)} more`);
    if (this.rows.length) return;
    write('more-bottlenecks', run.optimum > 0 ? 'None: the way out takes all the turns.' : 'Not known.');
  }

  update() {
    const { run, position, picked } = this.scene;
    const lit = picked.link || picked.room;
    this.rows.forEach((row, at) => row.setAttribute('aria-pressed', run.bottlenecks[at].resource === lit));
    if (position.turn === this.turn) return;
    this.turn = position.turn;
    const [out, inside] = [total(run.exits.map((room) => position.held[room])), total(position.inside)];
    this.exitCounts.forEach((count, at) => { count.textContent = figure(position.held[run.exits[at]]); });
    write('in-rooms', figure(run.ants - out - inside));
    write('in-tunnels', figure(inside));
    write('out', figure(out));
    write('closed', figure(run.names.filter((_, room) => run.isWalled(room, position.turn)).length));
    element('curve-now').setAttribute('d', `M${position.turn / (run.turns || 1)} 0V1`);
  }
}
