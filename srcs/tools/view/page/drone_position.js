// Where Fly-in's drones are after a given turn. It stands in for Position, whose rooms hold one ant.
import { LANDING, NONE, TAKEOFF, WHOLE } from './run.js';

export class DronePosition {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.turn = 0;
    this.marks = null;
    /** A drone in flight has the zone that it is bound for. */
    this.roomOf = new Int32Array(run.antOf.length).fill(run.start);
    /** The zone that it took off from, or NONE. */
    this.takeoffOf = new Int32Array(run.antOf.length).fill(NONE);
    this.held = new Int32Array(run.rooms);
    this.held[run.start] = run.ants;
    /** @type {Map<number, number>} How many leave by each link in the next turn. */
    this.departures = new Map();
    /** @type {Map<number, Stride>} */
    this.strideOfWalker = new Map();
  }

  /** @param {number} turn */
  seek(turn) {
    while (this.turn < turn) this.play(++this.turn, 1);
    while (this.turn > turn) this.play(this.turn--, -1);
  }

  /** @param {number} turn @param {number} direction 1 to do the turn, -1 to undo it. */
  play(turn, direction) {
    const { movesBy, mover, from, to, phase } = this.run;
    const flightPhase = direction > 0 ? TAKEOFF : LANDING;
    for (let move = movesBy[turn - 1]; move < movesBy[turn]; move++) {
      if (phase[move] !== LANDING) this.held[from[move]] -= direction;
      if (phase[move] !== TAKEOFF) this.held[to[move]] += direction;
      const inFlight = phase[move] === flightPhase;
      this.roomOf[mover[move]] = direction > 0 || inFlight ? to[move] : from[move];
      this.takeoffOf[mover[move]] = inFlight ? from[move] : NONE;
    }
  }

  /** @param {number} ant Its number. @returns {number} */
  roomOfAnt(ant) {
    const walker = this.run.walkerOf.get(ant);
    return walker === undefined ? this.run.start : this.roomOf[walker];
  }

  /** @param {number} ant Its number. @returns {boolean} */
  isInFlight(ant) {
    const walker = this.run.walkerOf.get(ant);
    return walker !== undefined && this.takeoffOf[walker] !== NONE;
  }

  /** @param {number} walker @returns {Stride|undefined} */
  strideOf(walker) {
    return this.strideOfWalker.get(walker);
  }

  /** @param {number} room @returns {number} */
  antsIn(room) {
    return this.held[room];
  }

  /** @returns {Stride[]} The drones that show during the next turn. Those that keep together are one. */
  strides() {
    const { run, turn } = this;
    const strides = new Map();
    const add = (walker, from, to, phase) => {
      const key = `${from} ${to} ${phase}`;
      if (!strides.has(key)) strides.set(key, { walker, count: 0, from, to, phase });
      strides.get(key).count++;
      this.strideOfWalker.set(walker, strides.get(key));
    };
    this.strideOfWalker.clear();
    this.departures.clear();
    for (let move = run.movesBy[turn]; turn < run.turns && move < run.movesBy[turn + 1]; move++) {
      add(run.mover[move], run.from[move], run.to[move], run.phase[move]);
      const link = run.linkOf.get(run.tunnelKey(run.from[move], run.to[move]));
      if (run.phase[move] !== LANDING) this.departures.set(link, (this.departures.get(link) || 0) + 1);
    }
    this.roomOf.forEach((room, walker) => {
      if (this.strideOfWalker.has(walker)) return;
      if (this.takeoffOf[walker] !== NONE) add(walker, this.takeoffOf[walker], room, LANDING);
      else if (!run.isTerminal(room)) add(walker, room, room, WHOLE);
    });
    return [...strides.values()];
  }
}
