// Everything that the drawing shows: the run, the moment in it, and what the reader has picked.
import { Camera } from './camera.js';
import { DronePosition } from './drone_position.js';
import { between, nearestOf } from './geometry.js';
import { layoutsFor, tunnelEnds } from './layout.js';
import { OptimalPlan } from './optimal.js';
import { Position } from './position.js';
import { findRoutes } from './routes.js';
import { LANDING, WHOLE } from './run.js';
import { describeLink, describeRoom, findRoom } from './wording.js';

/** @typedef {{ant?: number, room?: number, link?: number, route?: Route}} Pick One of them, or none. */

export class Scene {
  /** @param {Run} run @param {Theme} theme */
  constructor(run, theme) {
    this.run = run;
    this.theme = theme;
    this.traffic = findRoutes(run);
    this.position = run.zones ? new DronePosition(run) : new Position(run);
    this.strides = this.position.strides();
    this.optimal = run.optimalLog.length > 0 ? new OptimalPlan(run) : null;
    /** How far the next turn has got, from 0 to 1. */
    this.progress = 0;
    this.camera = new Camera();
    this.layouts = layoutsFor(run, this.traffic);
    this.layout = this.layouts[0]();
    /** @type {Pick} */
    this.picked = {};
  }

  nextLayout() {
    this.layouts.push(this.layouts.shift());
    this.layout = this.layouts[0]();
    this.camera.fit(this.layout);
  }

  /** @param {number} time In turns. */
  seek(time) {
    const turn = Math.floor(time);
    if (turn !== this.position.turn) {
      this.position.seek(turn);
      if (this.optimal) this.optimal.seek(turn);
      this.strides = this.position.strides();
    }
    this.progress = time - turn;
    if (this.picked.ant) this.camera.lookAt(this.placeOfAnt(this.picked.ant));
  }

  /** @param {Pick} pick */
  pick(pick) {
    this.picked = pick;
    this.camera.moved = true;
  }

  /** @returns {Route|undefined} The route that stands out from the others. */
  get litRoute() {
    return this.picked.route || this.traffic.ofWalker[this.run.walkerOf.get(this.picked.ant)];
  }

  /** @returns {boolean} */
  get showsOptimal() {
    return Boolean(this.optimal) && this.optimal.isShown;
  }

  /** @returns {boolean} */
  get atFoul() {
    return !this.run.legal && this.position.turn === this.run.turns;
  }

  /** @returns {{pitch: number, room: number, ant: number, terminal: number}} Pitch and radii, in pixels. */
  get sizes() {
    const pitch = this.layout.pitch * this.camera.scale;
    const room = this.run.zones ? Math.min(pitch * 0.28, 24) : Math.min(pitch * 0.2, 19);
    const ant = Math.max(Math.min(pitch * (this.run.zones ? 0.2 : 0.33), 15), this.run.ants === 1 ? 5 : 2.5);
    const overRoom = this.run.zones ? Math.max(room * 1.15, 14) : Math.max(room * 1.4, 20);
    const terminal = this.layout.maze ? Math.min(Math.max(pitch * 0.42, 11), 26) : overRoom;
    return { pitch, room, ant, terminal };
  }

  /** A flight of two turns covers half its link in each. @param {Stride} stride @returns {Point} */
  placeOf({ from, to, phase }) {
    const [a, b] = tunnelEnds(this.run, this.layout, from, to);
    const along = phase === WHOLE ? this.progress : (this.progress + (phase === LANDING)) / 2;
    return between(a, b, along);
  }

  /** @param {number} link Fly-in's number for it. @returns {Point} */
  middleOf(link) {
    const at = 2 * (link - this.run.rooms);
    const [a, b] = [at, at + 1].map((end) => this.layout.points[this.run.tunnels[end]]);
    return between(a, b, 0.5);
  }

  /** @param {number} ant @returns {Point} */
  placeOfAnt(ant) {
    const walker = this.run.walkerOf.get(ant);
    const stride = this.position.strideOf(walker, this.strides);
    return stride ? this.placeOf(stride) : this.layout.points[this.position.roomOfAnt(ant)];
  }

  /** @param {Point} pixel @returns {Pick} What is under it: a terminal, an ant, a room or a link. */
  pickAt(pixel) {
    const { run, layout, camera, sizes } = this;
    const point = camera.toLayout(pixel);
    const nearest = (places, radius) => nearestOf(places, point, Math.max(radius, 7) / camera.scale);
    const terminal = nearest(run.terminals.map((room) => layout.points[room]), sizes.terminal);
    if (terminal >= 0) return { room: run.terminals[terminal] };
    const stride = this.strides[nearest(this.strides.map((each) => this.placeOf(each)), sizes.ant)];
    if (stride && (stride.count === 1 || stride.phase === LANDING)) return { ant: run.antOf[stride.walker] };
    const room = nearest(layout.points, layout.maze ? sizes.pitch / 2 : sizes.room);
    if (room >= 0) return { room };
    const link = nearest([...run.linkOf.values()].map((each) => this.middleOf(each)), sizes.ant);
    return link >= 0 ? { link: run.rooms + link } : {};
  }

  /**
   * @param {string} text
   * @returns {Pick} The room of that name, else the ant, else the next room whose name holds the text.
   */
  find(text) {
    const { names, letter, ants } = this.run;
    const ant = new RegExp(`^${letter}\\d+$`, 'i').test(text) ? Number(text.slice(1)) : 0;
    return ant >= 1 && ant <= ants && !names.includes(text) ? { ant } : findRoom(names, text, this.picked);
  }

  /** @param {Pick} pick A room or a link. @returns {string[]} Its name, then what is known of it. */
  describe({ room, link }) {
    return link ? describeLink(this, link) : describeRoom(this, room);
  }
}
