// A network on the two canvases: its plan below, and its loads above.
import { drawCross } from './draw_zones.js';
import { between, distance } from './geometry.js';
import { ANY_NUMBER } from './network.js';
import { figure, shortened } from './wording.js';

/** Below this pitch, in pixels, only exits are named. */
const LEAST_PITCH_FOR_NAMES = 44;

/** With more exits than this, their names would cover a drawing that is zoomed out. */
const MOST_EXITS_NAMED = 24;

/** @param {Pen} pen @param {NetworkScene} scene */
export function drawNetworkGround(pen, scene) {
  const { run, layout, theme, sizes } = scene;
  pen.clear();
  pen.ink(theme.toll);
  for (const { resource } of run.bottlenecks) {
    if (resource < run.rooms) pen.circle(layout.points[resource], sizes.terminal + 6);
    else pen.lines([scene.endsOf(resource - run.rooms)], 2 * sizes.way + 6);
  }
  pen.ink(theme.idle, 0.6).lines(run.transits.map((_, way) => scene.endsOf(way)), sizes.pitch > 60 ? 2 : 1);
}

/**
 * A way is as full as it is over its whole length, so that a long one does not flicker.
 * @param {Pen} pen @param {NetworkScene} scene @param {number} way
 */
function drawWayLoad(pen, scene, way) {
  const { run, position, theme, sizes, camera } = scene;
  const rate = (position.inside[way] + position.entering[way]) / run.transits[way];
  if (!rate) return;
  const share = rate / run.capacities[run.rooms + way];
  const width = Math.max(1.2, sizes.way * Math.sqrt(rate / scene.heaviestWay));
  const [a, b] = scene.endsOf(way);
  const unit = 1 / camera.scale / (distance(a, b) || 1);
  const aside = (point, pixels) => (
    { x: point.x - (b.y - a.y) * unit * pixels, y: point.y + (b.x - a.x) * unit * pixels });
  pen.ink(share >= 1 ? theme.foul : theme.route(share >= 0.5 ? 1 : 4));
  pen.lines([[aside(a, width / 2), aside(b, width / 2)]], width, { cap: 'butt' });
  if (sizes.pitch < LEAST_PITCH_FOR_NAMES) return;
  pen.lines([[aside(between(a, b, 0.55), width / 2), aside(between(a, b, 0.55 - 12 * unit), width + 6)]], 3);
}

/** @param {Pen} pen @param {NetworkScene} scene @param {number} room */
function drawRoomLoad(pen, scene, room) {
  const { run, position, theme, sizes } = scene;
  const [point, held, capacity] = [scene.layout.points[room], position.held[room], run.capacities[room]];
  const isBounded = capacity < ANY_NUMBER;
  if (isBounded) pen.ink(theme.ground).circle(point, sizes.room);
  if (isBounded && sizes.room >= 3) pen.ink(theme.idle).circle(point, sizes.room, 1);
  else pen.ink(theme.idle).circle(point, Math.min(sizes.room / 2, 3));
  const share = isBounded ? held / capacity : 3 * held / Math.max(scene.fullestHome, held / 3);
  if (held) pen.ink(theme.route(0), 0.85).circle(point, Math.max(1.5, sizes.room * Math.sqrt(share)));
}

/** @param {Pen} pen @param {NetworkScene} scene @param {number} room */
function drawClosed(pen, scene, room) {
  const [point, radius] = [scene.layout.points[room], Math.max(scene.sizes.room, 4)];
  pen.ink(scene.theme.shutter).block(point, 2.2 * radius);
  drawCross(pen.ink(scene.theme.ground), scene, point, 0.6 * radius);
}

/** @param {Pen} pen @param {NetworkScene} scene @param {number} room */
function drawName(pen, { run, position, layout, theme, sizes }, room) {
  const isExit = run.exitIndex.has(room);
  if (sizes.pitch < LEAST_PITCH_FOR_NAMES && !(isExit && run.exits.length <= MOST_EXITS_NAMED)) return;
  const [held, capacity] = [position.held[room], run.capacities[room]];
  const drop = (isExit ? sizes.terminal : sizes.room) + 10;
  const style = { bold: isExit, halo: theme.ground, size: 11, drop };
  const name = shortened(run.names[room], Math.max(12, Math.floor(sizes.pitch / 7)));
  pen.ink(theme.ink).text(name, layout.points[room], style);
  if (!held) return;
  const load = capacity < ANY_NUMBER ? `${figure(held)}/${figure(capacity)}` : figure(held);
  pen.text(load, layout.points[room], { ...style, drop: drop + 13 });
}

/** @param {Pen} pen @param {NetworkScene} scene */
export function drawNetworkLoads(pen, scene) {
  const { run, layout, theme, sizes, position, picked } = scene;
  pen.clear();
  run.transits.forEach((_, way) => drawWayLoad(pen, scene, way));
  run.names.forEach((_, room) => run.exitIndex.has(room) || drawRoomLoad(pen, scene, room));
  run.exits.forEach((room, index) => {
    pen.ink(theme.ink).block(layout.points[room], 2 * sizes.terminal + 3);
    pen.ink(theme.route(index)).block(layout.points[room], 2 * sizes.terminal);
  });
  run.names.forEach((_, room) => run.isWalled(room, position.turn) && drawClosed(pen, scene, room));
  run.names.forEach((_, room) => drawName(pen, scene, room));
  const resource = picked.link || picked.room;
  if (resource === undefined) return;
  pen.ink(theme.ink).circle(scene.placeOfResource(resource), sizes.terminal + 7, 2);
}
