// A network and its run, by loads: nothing here follows a single ant.
import { neighboursIn } from './run.js';

/**
 * A way is a tunnel in one direction. As a resource it is numbered on from the rooms.
 * @typedef {object} NetworkData
 * @property {number[]} capacities Each resource's; an exit's is its limit.
 * @property {number[]} transits Each way's turns.
 * @property {number[]} homes The ants that begin in each room.
 * @property {number[]} closings The turn from which each room is walled, or 0; empty where none closes.
 * @property {number[]} exits
 * @property {number} moves
 * @property {{resource: number, words: string}[]} bottlenecks
 *
 * A log has a way, from 1, and how many enter it, wherever that differs from the turn before; then a 0.
 *
 * @typedef {{turn: number, held: number[], inside: number[], entering: number[]}} Loads
 *   The ants in each room and in each way after a turn, and those that enter each way in the next.
 */

export const ANY_NUMBER = 2147483647;

export class Network {
  /** @param {RunData} data */
  constructor(data) {
    Object.assign(this, data, data.network);
    this.rooms = this.names.length;
    this.neighbours = neighboursIn(data);
    this.nouns = { ant: 'ant', room: 'room', tunnel: 'tunnel' };
    this.terminals = [];
    this.foul = { ...data.foul, ant: 0 };
    /** @type {Map<number, number>} From an exit to its place among them. */
    this.exitIndex = new Map(this.exits.map((room, index) => [room, index]));
    this.readLog(data.log);
  }

  /** @param {number[]} log */
  readLog(log) {
    /** @type {number[][]} For each way, threes: a turn, the load from then on, and the total before. */
    this.changes = this.transits.map(() => [0, 0, 0]);
    this.turns = 0;
    for (let at = 0; at < log.length; at += log[at] ? 2 : 1) {
      const way = log[at] - 1;
      if (way < 0) this.turns++;
      else this.changes[way].push(this.turns + 1, log[at + 1], this.enteredBy(way, this.turns));
    }
  }

  /** @param {number} way @param {number} turn @returns {number} How many have entered it by then. */
  enteredBy(way, turn) {
    const changes = this.changes[way];
    let [low, high] = [0, changes.length / 3];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (changes[3 * middle] <= turn) low = middle;
      else high = middle;
    }
    return changes[3 * low + 2] + changes[3 * low + 1] * (turn - changes[3 * low] + 1);
  }

  /** @param {number} way @param {number} turn @returns {number} How many have come out of it by then. */
  passedBy(way, turn) {
    return this.enteredBy(way, turn - this.transits[way] + 1);
  }

  /** @param {number} turn @returns {Loads} */
  loadsAfter(turn) {
    const loads = { turn, held: [...this.homes], inside: [], entering: [] };
    this.transits.forEach((_, way) => {
      const [entered, passed] = [this.enteredBy(way, turn), this.passedBy(way, turn)];
      loads.held[this.tunnels[2 * way]] -= entered;
      loads.held[this.tunnels[2 * way + 1]] += passed;
      loads.inside.push(entered - passed);
      loads.entering.push(turn < this.turns ? this.enteredBy(way, turn + 1) - entered : 0);
    });
    return loads;
  }

  /** @param {number[]} turns @returns {number[][]} For each exit, the ants in it after each of those. */
  arrivalsAt(turns) {
    const arrivals = this.exits.map(() => turns.map(() => 0));
    this.transits.forEach((_, way) => {
      const counts = arrivals[this.exitIndex.get(this.tunnels[2 * way + 1])];
      if (!counts) return;
      turns.forEach((turn, at) => { counts[at] += this.passedBy(way, Math.min(turn, this.turns)); });
    });
    return arrivals;
  }

  /** @param {number} room @param {number} turn @returns {boolean} */
  isWalled(room, turn) {
    const cycle = this.cycles[room];
    if (this.closings[room] && turn >= this.closings[room]) return true;
    return Boolean(cycle) && cycle[turn % cycle.length] === '1';
  }
}
