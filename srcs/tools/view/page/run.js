// The colony and its moves, as flat arrays.

/**
 * What `lem-in view` writes into the page. A room is its index in `names`.
 * @typedef {object} RunData
 * @property {number} ants
 * @property {string} letter Begins an ant's name.
 * @property {number} start NONE where the ants are `placed`.
 * @property {number} end NONE where they finish on `goals`.
 * @property {number[]} placed The room of each ant, or empty.
 * @property {number[]} goals
 * @property {string[]} names
 * @property {number[]} places Each room's x and y.
 * @property {string[]} cycles Each room's digits; empty in a still colony.
 * @property {number[]} tolls Each room's toll, and in Fly-in then each tunnel's; empty without a proof.
 * @property {number[]} tolledRoomTurns Those of a proof over time, each as turn * rooms + room.
 * @property {boolean} hasProof
 * @property {Zones} [zones] Only in Fly-in.
 * @property {NetworkData} [network] Only in a network, whose logs are of another kind.
 * @property {number[]} tunnels Two rooms a tunnel.
 * @property {string} comments
 * @property {boolean} legal
 * @property {boolean} proved
 * @property {number} optimum NONE where there is none, or it is not known.
 * @property {boolean} solvable False where the colony is known to have no solution.
 * @property {{turn: number, ant: number, room: number}} foul 0, 0 and -1 where there is none to name.
 * @property {string} verdict
 * @property {string} explanation What `check --explain` says, or empty.
 * @property {number[]} optimalLog Like `log`, for the optimal plan; empty unless the run is longer.
 * @property {boolean} isOwnPlan The input had no moves, and these are lem-in's.
 * @property {number[]} log The legal turns: an ant and a room for each move, then a 0. A takeoff towards
 *   a restricted zone has -1 less that room.
 *
 * @typedef {object} Zones
 * @property {string[]} kinds
 * @property {string[]} colours Users' text, which need not name a colour; empty for none.
 * @property {number[]} capacities Each room's, and then each tunnel's.
 */

export const NONE = -1;

/** How much of its tunnel a move covers. */
export const [WHOLE, TAKEOFF, LANDING] = [0, 1, 2];

/** @param {RunData} data @returns {number[][]} Each room's, whichever way the tunnels lead. */
export function neighboursIn({ names, tunnels }) {
  const neighbours = names.map(() => []);
  tunnels.forEach((room, at) => neighbours[room].push(tunnels[at ^ 1]));
  return neighbours;
}

/**
 * @param {number[][]} neighbours @param {number} source @param {number[]} ends Where ways stop.
 * @returns {Int32Array} Each room's distance in tunnels, or NONE.
 */
export function breadthFirst(neighbours, source, ends) {
  const distances = new Int32Array(neighbours.length).fill(NONE);
  const queue = [source];
  distances[source] = 0;
  for (const room of queue) {
    for (const next of neighbours[room]) {
      if (distances[next] !== NONE) continue;
      distances[next] = distances[room] + 1;
      if (!ends.includes(next)) queue.push(next);
    }
  }
  return distances;
}

/**
 * Ants' numbers go up to 2^31, so the arrays hold walkers: the ants that move or are placed, from 0.
 * Turn t, from 1, is the moves from `movesBy[t - 1]` up to `movesBy[t]`.
 */
export class Run {
  /** @param {RunData} data */
  constructor(data) {
    Object.assign(this, data);
    this.rooms = this.names.length;
    this.neighbours = neighboursIn(data);
    this.nouns = this.zones ? { ant: 'drone', room: 'zone', tunnel: 'connection' }
      : { ant: 'ant', room: 'room', tunnel: 'tunnel' };
    /** @type {Map<number, number>} In Fly-in, from a tunnelKey to the place of its capacity and its toll. */
    this.linkOf = new Map();
    for (let at = 0; this.zones && at < this.tunnels.length; at += 2) {
      this.linkOf.set(this.tunnelKey(this.tunnels[at], this.tunnels[at + 1]), this.rooms + at / 2);
    }
    this.terminals = [this.start, this.end].filter((room) => room !== NONE);
    /** @type {Set<number>} Where an ant may finish. */
    this.finishes = new Set(this.end === NONE ? this.goals : [this.end]);
    this.readLog(data.log);
  }

  /** @param {number[]} log */
  readLog(log) {
    this.turns = 0;
    for (let at = 0; at < log.length; at += log[at] ? 2 : 1) this.turns += log[at] ? 0 : 1;
    this.moves = (log.length - this.turns) / 2;
    [this.mover, this.from, this.to, this.phase] = [0, 0, 0, 0].map(() => new Int32Array(this.moves));
    [this.movesBy, this.departedBy, this.arrivedBy] = [0, 0, 0].map(() => new Int32Array(this.turns + 1));
    /** @type {Map<number, number>} */
    this.walkerOf = new Map(this.placed.map((_, walker) => [walker + 1, walker]));
    /** @type {number[]} */
    this.antOf = [...this.walkerOf.keys()];
    const [rooms, flying] = [[...this.placed], []];
    let [move, turn, departed] = [0, 0, this.placed.length];
    let arrived = this.placed.filter((room) => this.finishes.has(room)).length;
    [this.departedBy[0], this.arrivedBy[0]] = [departed, arrived];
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
      departed += (rooms[walker] === this.start && !flying[walker]) - (log[at] === this.start);
      arrived += this.finishes.has(log[at]) - this.finishes.has(rooms[walker]);
      if (flying[walker]) this.phase[move] = LANDING;
      flying[walker] = log[at] < 0;
      if (flying[walker]) this.phase[move] = TAKEOFF;
      else rooms[walker] = log[at];
      this.to[move++] = flying[walker] ? -1 - log[at] : log[at];
    }
  }

  /** @param {number} walker @returns {number} Its room at turn 0. */
  originOf(walker) {
    return this.start === NONE ? this.placed[walker] : this.start;
  }

  /** @param {number} room @returns {boolean} Whether it is the start or the end. */
  isTerminal(room) {
    return room === this.start || room === this.end;
  }

  /** @param {number[]} rooms A route's, from the start on. @returns {number} The turns that it takes. */
  turnsAlong(rooms) {
    const slow = this.zones ? rooms.slice(1).filter((room) => this.zones.kinds[room] === 'restricted') : [];
    return rooms.length - 1 + slow.length;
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
   * @param {number} source @param {number[]} [ends] Where ways stop: by default, the start and the end.
   * @returns {Int32Array} Each room's distance in tunnels, or NONE.
   */
  distancesFrom(source, ends = this.terminals) {
    return breadthFirst(this.neighbours, source, ends);
  }
}
