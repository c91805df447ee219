// Where the ants are after a given turn.
import { NONE, WHOLE } from './run.js';

/**
 * Ants that are drawn as one in the next turn, of which `walker` is the first.
 * @typedef {{walker: number, count: number, from: number, to: number, phase: number}} Stride
 */

export class Position {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.turn = 0;
    this.roomOf = Int32Array.from(run.antOf, (_, walker) => run.originOf(walker));
    /** The walker in each room; meaningless for the start and the end. */
    this.holder = new Int32Array(run.rooms).fill(NONE);
    run.placed.forEach((room, walker) => { this.holder[room] = walker; });
    /** @type {?Map<number, number>} For a lone ant between still walls, how often it took each tunnel. */
    this.marks = run.ants === 1 && run.cycles.length === 0 ? new Map() : null;
  }

  /** @param {number} turn */
  seek(turn) {
    const { from, to } = this.run;
    while (this.turn < turn) this.play(++this.turn, from, to, 1);
    while (this.turn > turn) this.play(this.turn--, to, from, -1);
  }

  /**
   * @param {number} turn
   * @param {Int32Array} left The room that each move leaves.
   * @param {Int32Array} entered
   * @param {number} direction 1 to do the turn, -1 to undo it.
   */
  play(turn, left, entered, direction) {
    const { movesBy, mover } = this.run;
    for (let move = movesBy[turn - 1]; move < movesBy[turn]; move++) {
      const walker = mover[move];
      if (this.holder[left[move]] === walker) this.holder[left[move]] = NONE;
      this.holder[entered[move]] = walker;
      this.roomOf[walker] = entered[move];
      if (this.marks) this.mark(this.run.tunnelKey(left[move], entered[move]), direction);
    }
  }

  /** @param {number} tunnel @param {number} change */
  mark(tunnel, change) {
    const count = (this.marks.get(tunnel) || 0) + change;
    if (count) this.marks.set(tunnel, count);
    else this.marks.delete(tunnel);
  }

  /** @param {number} ant Its number. @returns {number} */
  roomOfAnt(ant) {
    const walker = this.run.walkerOf.get(ant);
    return walker === undefined ? this.run.start : this.roomOf[walker];
  }

  /** @param {number} walker @param {Stride[]} strides This turn's. @returns {Stride|undefined} */
  strideOf(walker, strides) {
    return strides.find((stride) => stride.walker === walker);
  }

  /** @param {number} room @returns {number} */
  antsIn(room) {
    const { run, turn } = this;
    if (room === run.start) return run.ants - run.departedBy[turn];
    return room === run.end ? run.arrivedBy[turn] : Number(this.holder[room] !== NONE);
  }

  /**
   * The ants that show during the next turn. Of the many in the direct tunnel, one stands for all.
   * @returns {Stride[]}
   */
  strides() {
    const { run, turn } = this;
    const strides = [];
    const leaving = new Set();
    let hasDirect = false;
    for (let move = run.movesBy[turn]; turn < run.turns && move < run.movesBy[turn + 1]; move++) {
      const direct = run.from[move] === run.start && run.to[move] === run.end;
      if (direct && hasDirect) continue;
      hasDirect = hasDirect || direct;
      leaving.add(run.from[move]);
      const [walker, from, to] = [run.mover[move], run.from[move], run.to[move]];
      strides.push({ walker, count: 1, from, to, phase: WHOLE });
    }
    this.holder.forEach((walker, room) => {
      if (walker === NONE || run.isTerminal(room) || leaving.has(room)) return;
      strides.push({ walker, count: 1, from: room, to: room, phase: WHOLE });
    });
    return strides;
  }
}
