// One job at a time, with a sign that it is busy. A new job cancels the last.
import { element, write } from '../../view/page/elements.js';
import { Cancelled, Solver } from './solver.js';

/**
 * Runs lem-in. Its `wait` passes any other promise on. Both throw once the job is cancelled.
 * Its `jobs` is the queue itself, for a button that starts a later job.
 * @typedef {function(string[], Uint8Array=, Uint8Array=): Promise<Result>} Command
 */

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
    const unlessCancelled = (value) => (own === this.latest ? value : Promise.reject(new Cancelled()));
    const command = (...parts) => this.solver.run(...parts).then(unlessCancelled);
    command.wait = (promise) => promise.then(unlessCancelled);
    command.jobs = this;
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
