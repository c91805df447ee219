// The clock: playing, stepping and speed. Time is in turns.

export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32, 64, 256, 1024, 4096];

/** At the speed that a page opens with, a run lasts about this many seconds at most. */
const OPENING_SECONDS = 45;
const STEP_SPEED = 5;

export class Player {
  /** @param {number} turns @param {MediaQueryList} reducedMotion */
  constructor(turns, reducedMotion) {
    this.turns = turns;
    this.reducedMotion = reducedMotion;
    this.time = this.goal = 0;
    this.playing = false;
    this.speed = SPEEDS.find((speed) => speed >= Math.max(1, turns / OPENING_SECONDS)) || Math.max(...SPEEDS);
  }

  /** @returns {boolean} */
  get moving() {
    return this.time !== this.goal;
  }

  /** @returns {number} With reduced motion, ants jump from room to room. */
  get shownTime() {
    return this.reducedMotion.matches ? Math.floor(this.time) : this.time;
  }

  /** A pause lets the ants finish their turn. */
  toggle() {
    if (this.playing) this.glideTo(Math.ceil(this.shownTime));
    else if (this.turns > 0) {
      if (this.time === this.turns) this.time = 0;
      this.goal = this.turns;
      this.playing = true;
    }
  }

  /** @param {number} direction 1 or -1. */
  step(direction) {
    const behind = direction > 0 ? Math.floor(this.shownTime) : Math.ceil(this.shownTime);
    if (!this.playing) this.time = this.goal;
    this.glideTo((this.playing ? behind : this.goal) + direction);
  }

  /** @param {number} turn */
  glideTo(turn) {
    this.playing = false;
    this.goal = Math.min(Math.max(turn, 0), this.turns);
    if (this.reducedMotion.matches) this.time = this.goal;
  }

  /** @param {number} turn */
  jumpTo(turn) {
    this.glideTo(turn);
    this.time = this.goal;
  }

  /** @param {number} notches */
  shiftSpeed(notches) {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + notches] || this.speed;
  }

  /** @param {number} seconds */
  advance(seconds) {
    const reach = seconds * (this.playing ? this.speed : STEP_SPEED);
    const left = this.goal - this.time;
    this.time = Math.abs(left) <= reach ? this.goal : this.time + Math.sign(left) * reach;
    this.playing = this.playing && this.moving;
  }
}
