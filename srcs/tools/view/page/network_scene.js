// What the drawing of a network shows. It stands in for Scene, which follows each ant.
import { Camera } from './camera.js';
import { between, distance, nearestOf } from './geometry.js';
import { coordinateLayout } from './layout.js';
import { stressLayout } from './layout_stress.js';
import { ANY_NUMBER } from './network.js';
import { counted, figure, findRoom, shortened } from './wording.js';

/** Coordinates are no plan of the place where more than this share of the tunnels cross the drawing. */
const MOST_LEAPS = 0.1;

/** @param {Network} run @returns {Array<function(): Layout>} Best first. */
function networkLayouts(run) {
  const points = run.names.map((_, room) => ({ x: run.places[2 * room], y: run.places[2 * room + 1] }));
  const given = coordinateLayout(run, points);
  const leap = Math.max(6 * given.pitch, distance({ x: given.box.left, y: given.box.top },
    { x: given.box.right, y: given.box.bottom }) / 5);
  const leaps = run.tunnels.filter((room, at) => distance(points[room], points[run.tunnels[at ^ 1]]) > leap);
  const layouts = [() => given, () => stressLayout(run)];
  return given.usable && leaps.length <= MOST_LEAPS * run.tunnels.length ? layouts : layouts.reverse();
}

/** @param {number} ants @param {number} capacity @returns {string} */
function outOf(ants, capacity) {
  return capacity === ANY_NUMBER ? counted(ants, 'ant') : `${figure(ants)} of ${counted(capacity, 'ant')}`;
}

export class NetworkScene {
  /** @param {Network} run @param {Theme} theme */
  constructor(run, theme) {
    Object.assign(this, { run, theme, camera: new Camera(), layouts: networkLayouts(run), picked: {} });
    this.layout = this.layouts[0]();
    this.position = run.loadsAfter(0);
    const most = (numbers) => numbers.reduce((best, number) => Math.max(best, number), 1);
    /** These two set the scale of tunnels, and of rooms that hold any number. */
    this.heaviestWay = most(run.changes.map((changes) => most(changes.filter((_, at) => at % 3 === 1))));
    this.fullestHome = most(run.homes);
  }

  nextLayout() {
    this.layout = this.layouts.reverse()[0]();
    this.camera.fit(this.layout);
  }

  /** @param {number} time In turns. */
  seek(time) {
    if (Math.floor(time) !== this.position.turn) this.position = this.run.loadsAfter(Math.floor(time));
  }

  /** @param {Pick} pick */
  pick(pick) {
    this.picked = pick;
  }

  /** @returns {boolean} */
  get atFoul() {
    return !this.run.legal && this.position.turn === this.run.turns;
  }

  /** @returns {{pitch: number, room: number, terminal: number, way: number}} In pixels. */
  get sizes() {
    const pitch = this.layout.pitch * this.camera.scale;
    const room = Math.min(Math.max(pitch * 0.3, 2), 26);
    return { pitch, room, terminal: Math.max(room, 6), way: Math.min(Math.max(pitch * 0.2, 3), 12) };
  }

  /** @param {number} way @returns {Point[]} */
  endsOf(way) {
    return [0, 1].map((end) => this.layout.points[this.run.tunnels[2 * way + end]]);
  }

  /** A way's is nearer to where it begins. @param {number} resource @returns {Point} */
  placeOfResource(resource) {
    const { rooms } = this.run;
    return resource < rooms ? this.layout.points[resource] : between(...this.endsOf(resource - rooms), 0.4);
  }

  /** @param {Point} pixel @returns {Pick} */
  pickAt(pixel) {
    const { run, camera, sizes } = this;
    const nearest = (places, radius) => nearestOf(places, camera.toLayout(pixel), radius / camera.scale);
    const room = nearest(this.layout.points, Math.max(sizes.room, 4));
    if (room >= 0) return { room };
    const way = nearest(run.transits.map((_, at) => this.placeOfResource(run.rooms + at)), sizes.pitch / 2);
    return way >= 0 ? { link: run.rooms + way } : {};
  }

  /** @param {string} text @returns {Pick} */
  find(text) {
    return findRoom(this.run.names, text, this.picked);
  }

  /** @param {Pick} pick A room or a way. @returns {string[]} Its name, then what is known of it. */
  describe({ room, link }) {
    const { run, position } = this;
    if (link) {
      const way = link - run.rooms;
      return [[0, 1].map((end) => shortened(run.names[run.tunnels[2 * way + end]], 100)).join(' → '),
        `${outOf(position.entering[way], run.capacities[link])} enter next`,
        `${figure(position.inside[way])} inside`, `takes ${counted(run.transits[way], 'turn')}`];
    }
    const facts = [shortened(run.names[room], 200), outOf(position.held[room], run.capacities[room])];
    if (run.exitIndex.has(room)) facts.push('an exit');
    if (run.homes[room]) facts.push(`${figure(run.homes[room])} at first`);
    if (run.closings[room]) facts.push(`closed from turn ${figure(run.closings[room])}`);
    if (run.cycles[room]) facts.push(`cycle ${shortened(run.cycles[room], 40)}`);
    return facts;
  }
}
