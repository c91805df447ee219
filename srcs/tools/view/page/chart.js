// Arrivals by turn, as bars. In a long run each bar covers several turns.
import { element, write } from './elements.js';
import { figure } from './wording.js';

const MOST_BARS = 120;

export class Chart {
  /** @param {Run} run */
  constructor({ turns, arrivedBy }) {
    this.span = Math.max(1, Math.ceil(turns / MOST_BARS));
    this.turns = turns;
    const counts = [];
    for (let turn = 0; turn < turns; turn += this.span) {
      counts.push(Math.max(0, arrivedBy[Math.min(turn + this.span, turns)] - arrivedBy[turn]));
    }
    const peak = Math.max(0, ...counts);
    const width = (counts.length > 40 ? 1 : 0.85) / counts.length;
    this.bars = counts.map((count, at) => `M${at / counts.length} 1v${-count / (peak || 1)}h${width}V1z`);
    element('chart-all').setAttribute('d', this.bars.join(''));
    write('chart-title', this.span === 1 ? 'Arrivals by turn' : `Arrivals, ${figure(this.span)} turns a bar`);
    write('chart-peak', `peak ${figure(peak)}`);
    write('chart-last', figure(turns));
  }

  /** @param {number} turn */
  show(turn) {
    const past = turn === this.turns ? this.bars : this.bars.slice(0, Math.floor(turn / this.span));
    element('chart-past').setAttribute('d', past.join(''));
  }
}
