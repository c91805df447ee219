// The colony and its moves, as flat arrays.

/**
 * What `lem-in view` writes into the page. A room is its index in `names`.
 * @typedef {object} RunData
 * @property {number} ants
 * @property {string} letter Begins an ant's name.
 * @property {number} start
 * @property {number} end
 * @property {string[]} names
 * @property {number[]} places Each room's x and y.
 * @property {string[]} cycles Each room's digits; empty in a still colony.
 * @property {number[]} tolls Each room's toll; empty without a proof.
 * @property {number[]} tunnels Two rooms a tunnel.
 * @property {string} comments
 * @property {boolean} legal
 * @property {boolean} proved
 * @property {number} optimum 0 where the colony has no solution.
 * @property {{turn: number, ant: number, room: number}} foul 0, 0 and -1 where there is none to name.
 * @property {string} verdict
 * @property {number[]} log The legal turns: an ant and a room for each move, then a 0.
 */

export const NONE = -1;

/**
 * Ants' numbers go up to 2^31, so the arrays hold walkers: the ants that move, counted from 0.
 * Turn t, from 1, is the moves from `movesBy[t - 1]` up to `movesBy[t]`.
 */
export class Run {
  /** @param {RunData} data */
  constructor(data) {
    Object.assign(this, data);
    this.rooms = this.names.length;
    /** @type {number[][]} */
    this.neighbours = this.names.map(() => []);
    for (let at = 0; at < this.tunnels.length; at++) {
      this.neighbours[this.tunnels[at]].push(this.tunnels[at ^ 1]);
    }
    this.readLog(data.log);
  }

  /** @param {number[]} log */
  readLog(log) {
    this.turns = 0;
    for (let at = 0; at < log.length; at += log[at] ? 2 : 1) this.turns += log[at] ? 0 : 1;
    this.moves = (log.length - this.turns) / 2;
    [this.mover, this.from, this.to] = [0, 0, 0].map(() => new Int32Array(this.moves));
    [this.movesBy, this.departedBy, this.arrivedBy] = [0, 0, 0].map(() => new Int32Array(this.turns + 1));
    /** @type {Map<number, number>} */
    this.walkerOf = new Map();
    /** @type {number[]} */
    this.antOf = [];
    const rooms = [];
    let [move, turn, departed, arrived] = [0, 0, 0, 0];
    for (let at = 0; at < log.length; at++) {
      if (log[at] === 0) {
        this.movesBy[++turn] = move;
        this.departedBy[turn] = departed;
        this.arrivedBy[turn] = arrived;
        continue;
      }
      if (!this.walkerOf.has(log[at])) {
        this.walkerOf.set(log[at], this.antOf.push(log[at]) - 1);
        rooms.push(this.start);
      }
      const walker = this.walkerOf.get(log[at++]);
      this.mover[move] = walker;
      this.from[move] = rooms[walker];
      departed += (rooms[walker] === this.start) - (log[at] === this.start);
      arrived += log[at] === this.end;
      this.to[move++] = rooms[walker] = log[at];
    }
  }

  /** @param {number} room @returns {boolean} Whether it is the start or the end. */
  isTerminal(room) {
    return room === this.start || room === this.end;
  }

  /** @param {number} room @param {number} turn @returns {boolean} */
  isWalled(room, turn) {
    const cycle = this.cycles[room];
    return Boolean(cycle) && cycle[turn % cycle.length] === '1';
  }

  /** @param {number} a @param {number} b @returns {number} The same for either direction. */
  tunnelKey(a, b) {
    return Math.min(a, b) * this.rooms + Math.max(a, b);
  }

  /**
   * @param {number} source
   * @returns {Int32Array} Each room's distance in tunnels, or NONE. Ways stop at the start and the end.
   */
  distancesFrom(source) {
    const distances = new Int32Array(this.rooms).fill(NONE);
    const queue = [source];
    distances[source] = 0;
    for (const room of queue) {
      for (const next of this.neighbours[room]) {
        if (distances[next] !== NONE) continue;
        distances[next] = distances[room] + 1;
        if (!this.isTerminal(next)) queue.push(next);
      }
    }
    return distances;
  }
}
