// The optimal plan, played over a longer run.
import { tunnelEnds } from './layout.js';
import { Position } from './position.js';
import { DronePosition } from './drone_position.js';
import { findRoutes } from './routes.js';
import { Run } from './run.js';

export class OptimalPlan {
  /** @param {Run} longer */
  constructor(longer) {
    this.run = new Run({ ...longer, log: longer.optimalLog });
    this.routes = findRoutes(this.run).routes;
    this.position = this.run.zones ? new DronePosition(this.run) : new Position(this.run);
    this.strides = this.position.strides();
    this.isShown = true;
  }

  /** @param {number} turn The longer run's. */
  seek(turn) {
    this.position.seek(Math.min(turn, this.run.turns));
    this.strides = this.position.strides();
  }

  /** @returns {number} */
  get arrived() {
    return this.run.arrivedBy[this.position.turn];
  }
}

/** @param {Pen} pen @param {Scene} scene */
export function drawOptimalRoutes(pen, { optimal, run, layout, theme, sizes }) {
  const tunnels = new Map();
  for (const { rooms } of optimal.routes) {
    rooms.slice(1).forEach((room, at) => {
      tunnels.set(run.tunnelKey(rooms[at], room), tunnelEnds(run, layout, rooms[at], room));
    });
  }
  const isLarge = sizes.pitch > 30;
  pen.ink(theme.ink, isLarge ? 0.8 : 0.35).lines([...tunnels.values()], isLarge ? 2 : 1, { dash: [5, 5] });
}

/** @param {Pen} pen @param {Scene} scene */
export function drawOptimalAnts(pen, scene) {
  const radius = scene.sizes.ant;
  pen.ink(scene.theme.ink);
  for (const stride of scene.optimal.strides) {
    pen.polygon(scene.placeOf(stride), radius * 1.45, { corners: 4, rim: radius > 6 ? 2 : 1 });
  }
}
