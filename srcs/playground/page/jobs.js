// One job at a time, with a sign that it is busy. A new job cancels the last.
import { element, write } from '../../view/page/elements.js';
import { Cancelled, Solver } from './solver.js';

/** @typedef {function(string[], Uint8Array=, Uint8Array=): Promise<Result>} Command */

export class Jobs {
  constructor() {
    this.solver = new Solver();
    this.latest = 0;
    element('cancel').addEventListener('click', () => {
      this.stop();
      write('state', 'Cancelled');
    });
  }

  stop() {
    this.latest++;
    this.solver.cancel();
    this.showBusy(false);
  }

  /** @param {boolean} isBusy */
  showBusy(isBusy) {
    document.body.setAttribute('aria-busy', isBusy);
    element('cancel').hidden = !isBusy;
    write('state', isBusy ? 'Working' : '');
  }

  /** @param {function(Command): Promise<void>} job */
  async start(job) {
    this.stop();
    const own = this.latest;
    const command = (...parts) => (own === this.latest ? this.solver.run(...parts)
      : Promise.reject(new Cancelled()));
    this.showBusy(true);
    try {
      await job(command);
    } catch (ending) {
      if (!(ending instanceof Cancelled)) throw ending;
    } finally {
      if (own === this.latest) this.showBusy(false);
    }
  }
}
