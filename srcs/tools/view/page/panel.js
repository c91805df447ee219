// The side panel: the verdict, the figures and the routes.
import { Chart } from './chart.js';
import { append, element, write } from './elements.js';
import { ROUTE_COLOURS } from './routes.js';
import { NONE } from './run.js';
import { counted, describeTurn, figure, shortened } from './wording.js';

const MOST_ROUTES_LISTED = 50;
const MOST_COMMENT_SHOWN = 100000;

/** @param {Run} run @returns {string[]} A class and its words. */
function gradeOf(run) {
  const over = run.turns - run.optimum;
  if (!run.solvable) return ['foul', 'No solution'];
  if (run.foul.turn) return ['foul', 'Illegal'];
  if (run.optimum === NONE) return run.legal ? ['good', 'Legal'] : ['foul', 'Rejected'];
  if (over > 0) return [run.legal ? 'fair' : 'foul', `Optimum + ${figure(over)}`];
  if (!run.legal) return ['foul', 'Rejected'];
  return ['good', run.proved ? 'Optimal, proved' : 'Optimal'];
}

/** What every kind of run shows. @param {Run|Network} run */
export function showVerdict(run) {
  const [grade, words] = gradeOf(run);
  const { ant, room, tunnel } = run.nouns;
  const tunnels = run.neighbours.reduce((sum, rooms) => sum + new Set(rooms).size, 0) / 2;
  document.title = `lem-in: ${counted(run.ants, ant)}, ${counted(run.turns, 'turn')}`;
  element('grade').className = grade;
  write('grade', words);
  write('size', `${counted(run.ants, ant)}, ${counted(run.rooms, room)}, ${counted(tunnels, tunnel)}`);
  write('load-title', `${ant}s`);
  if (run.zones) element('search').placeholder = 'Find a zone or a drone';
  if (run.network) element('search').placeholder = 'Find a room';
  element('search').setAttribute('aria-label', element('search').placeholder);
  for (const id of ['turns', 'moves']) write(id, figure(run[id]));
  write('optimum', run.solvable ? figure(run.optimum) : 'none');
  if (run.optimum === NONE && run.solvable) write('optimum', 'unknown');
  if (run.foul.turn) write('turns-label', 'legal turns');
  element('own-plan').hidden = !run.isOwnPlan;
  write('verdict', run.verdict);
  element('verdict').className = run.legal ? '' : 'foul';
  element('show-foul').hidden = !run.foul.turn;
  element('comments-section').hidden = run.comments === '';
  write('comments', shortened(run.comments, MOST_COMMENT_SHOWN));
}

/** @param {Run} run */
function showProof(run) {
  element('proof').hidden = !run.hasProof;
  const weight = (at) => (run.zones ? run.zones.capacities[at] : 1);
  const amount = run.tolls.reduce((sum, toll, at) => sum + toll * weight(at), 0);
  write('tolls', figure(amount + run.tolledRoomTurns.length));
  const [steps, tolls] = run.zones ? ['turns', 'tolls, each times its capacity,']
    : ['tunnels', 'tolls in all'];
  const isOverTime = run.tolls.length === 0 && (run.cycles.length > 0 || run.terminals.length < 2);
  const reason = isOverTime ? 'No ant can finish sooner without standing in a tolled room at its turn'
    : `Every route's ${steps} and tolls add up to at least ${figure(run.turns)}`;
  write('proof-meaning', run.proved
    ? `${reason}, and the ${tolls} are fewer than the ${run.nouns.ant}s, so no plan is faster.`
    : 'These tolls prove nothing.');
}

export class Panel {
  /** @param {Scene} scene @param {function(Pick): void} pick */
  constructor(scene, pick) {
    const { run, position } = scene;
    this.scene = scene;
    this.chart = new Chart(run);
    showVerdict(run);
    showProof(run);
    this.listRoutes(pick);
    element('longer').hidden = !(run.optimum !== NONE && run.turns > run.optimum && !run.foul.turn);
    element('optimal-key').hidden = !scene.optimal;
    write('explanation', run.explanation);
    element('marks').hidden = !position.marks;
    element('scattered').hidden = run.terminals.length === 2;
    element('at-start').parentElement.hidden = run.start === NONE;
    if (run.end === NONE) write('at-end-label', 'on a goal');
    element('zones').hidden = !run.zones;
    element('walls').hidden = run.cycles.length === 0;
  }

  /** @param {function(Pick): void} pick */
  listRoutes(pick) {
    const { routes } = this.scene.traffic;
    this.listed = routes.slice(0, MOST_ROUTES_LISTED);
    const heaviest = Math.max(...this.listed.map((route) => route.load));
    write('routes-title', counted(routes.length, 'route'));
    if (routes.length > this.listed.length) {
      write('more-routes', `and ${figure(routes.length - this.listed.length)} more`);
    }
    this.rows = this.listed.map((route) => {
      const row = append(element('routes'), 'button', { className: 'route', title: 'Pick out this route' });
      Object.assign(append(row, 'i').style, {
        width: `${100 * route.load / heaviest}%`,
        background: `var(--route-${route.index % ROUTE_COLOURS})`,
      });
      append(row, 'span', { textContent: figure(route.length) + (route.complete ? '' : '+') });
      append(row, 'span', { textContent: figure(route.load) });
      row.addEventListener('click', () => pick(this.scene.picked.route === route ? {} : { route }));
      return row;
    });
  }

  update() {
    const { run, position, litRoute } = this.scene;
    if (position.turn === this.turn && litRoute === this.litRoute) return;
    [this.turn, this.litRoute] = [position.turn, litRoute];
    const [waiting, arrived] = [run.ants - run.departedBy[position.turn], run.arrivedBy[position.turn]];
    write('at-start', figure(waiting));
    write('on-the-way', figure(run.ants - waiting - arrived));
    write('at-end', figure(arrived));
    write('walled', figure(run.cycles.filter((_, room) => run.isWalled(room, position.turn)).length));
    write('turn-title', position.turn ? `The moves of turn ${figure(position.turn)}` : 'No moves yet');
    write('turn-moves', position.turn ? describeTurn(run, position.turn) : '');
    if (this.scene.optimal) write('optimal-arrived', figure(this.scene.optimal.arrived));
    this.chart.show(position.turn);
    this.rows.forEach((row, at) => row.setAttribute('aria-pressed', this.listed[at] === litRoute));
    if (!position.marks) return;
    const once = [...position.marks.values()].filter((count) => count === 1).length;
    write('once', figure(once));
    write('twice', figure(position.marks.size - once));
  }
}
