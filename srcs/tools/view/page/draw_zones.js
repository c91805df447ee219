// What Fly-in adds to the drawing: each zone's colour and kind, and how full zones and links are.
import { figure, shortened } from './wording.js';

/** Below this pitch, in pixels, figures would cover the drawing. */
const LEAST_PITCH_FOR_FIGURES = 30;

/** @type {Map<string, boolean>} */
const knownColours = new Map();

/**
 * A map's `color` is any word. It is used only where it is a plain name or a hex code that the browser knows.
 * @param {string} word @returns {boolean}
 */
function isColour(word) {
  if (!knownColours.has(word)) {
    const plain = /^([a-z]+|#[0-9a-f]+)$/i.test(word)
      && !/^(transparent|currentcolor|inherit|initial|unset|revert)$/i.test(word);
    knownColours.set(word, plain && CSS.supports('color', word));
  }
  return knownColours.get(word);
}

/**
 * The kind is the shape, so that it can be told in any colour.
 * @param {Pen} pen @param {Point} point @param {string} kind @param {number} radius
 * @param {number} rim 0 to fill.
 */
function drawShape(pen, point, kind, radius, rim) {
  if (kind === 'priority') pen.polygon(point, 1.2 * radius, { corners: 4, rim });
  else if (kind === 'restricted') pen.polygon(point, 1.25 * radius, { corners: 4, rim, turned: true });
  else pen.circle(point, radius, rim);
}

/** @param {Pen} pen @param {Scene} scene @param {Point} point @param {number} radius In pixels. */
export function drawCross(pen, { camera }, point, radius) {
  const reach = radius / camera.scale;
  const corner = (x, y) => ({ x: point.x + x * reach, y: point.y + y * reach });
  pen.lines([[corner(-1, -1), corner(1, 1)], [corner(1, -1), corner(-1, 1)]], Math.max(1, radius / 4));
}

/** The terminals are drawn later, and get their colour as a halo. @param {Pen} pen @param {Scene} scene */
export function drawZones(pen, scene) {
  const { run, layout, theme, sizes } = scene;
  layout.points.forEach((point, room) => {
    const [kind, word] = [run.zones.kinds[room], run.zones.colours[room]];
    const radius = run.isTerminal(room) ? sizes.terminal + 5 : Math.max(sizes.room, 1);
    const colour = isColour(word) ? word : theme.idle;
    if (radius < 3) {
      pen.ink(kind === 'blocked' ? theme.ink : colour, 0.8).circle(point, radius);
      return;
    }
    drawShape(pen.ink(theme.ground), point, kind, radius, 0);
    drawShape(pen.ink(colour, 0.55), point, kind, radius, 0);
    drawShape(pen.ink(theme.muted), point, kind, radius, 1);
    if (kind === 'blocked') drawCross(pen.ink(theme.ink), scene, point, 0.6 * radius);
    if (sizes.pitch < 60 || run.isTerminal(room)) return;
    const name = shortened(run.names[room], Math.floor(sizes.pitch / 7));
    pen.ink(theme.ink).text(name, point, { drop: 1.3 * radius + 11, halo: theme.ground });
  });
}

/** A ring that closes as the zone fills, and the figures. @param {Pen} pen @param {Scene} scene */
export function drawZoneLoads(pen, { run, layout, theme, sizes, position }) {
  if (sizes.room < 3) return;
  const ring = 1.25 * sizes.room + 1;
  layout.points.forEach((point, room) => {
    if (run.isTerminal(room) || run.zones.kinds[room] === 'blocked') return;
    const [held, capacity] = [position.antsIn(room), run.zones.capacities[room]];
    if (held) pen.ink(theme.ink).gauge(point, ring, Math.min(sizes.room / 5, 3), held / capacity);
    if (sizes.pitch < LEAST_PITCH_FOR_FIGURES || (!held && capacity === 1 && sizes.pitch < 60)) return;
    pen.ink(held ? theme.ink : theme.muted).text(`${figure(held)}/${figure(capacity)}`, point,
      { size: sizes.pitch < 60 ? 9 : 11, bold: held > 0, drop: -ring - 7, halo: theme.ground });
  });
}

/** The departures of the turn that is being played. @param {Pen} pen @param {Scene} scene */
export function drawLinkLoads(pen, scene) {
  const { run, layout, theme, sizes, position, camera } = scene;
  if (sizes.pitch < LEAST_PITCH_FOR_FIGURES / 2) return;
  for (const link of run.linkOf.values()) {
    const [used, capacity] = [position.departures.get(link) || 0, run.zones.capacities[link]];
    if (used) {
      const [a, b] = [0, 1].map((end) => layout.points[run.tunnels[2 * (link - run.rooms) + end]]);
      const rim = Math.min(0.5, sizes.room / camera.scale / Math.hypot(a.x - b.x, a.y - b.y));
      const at = (along) => ({ x: a.x + (b.x - a.x) * along, y: a.y + (b.y - a.y) * along });
      const width = 2 + sizes.room / 2 * used / capacity;
      pen.ink(theme.ink, 0.3).lines([[at(rim), at(1 - rim)]], width, { cap: 'butt' });
    }
    if (sizes.pitch < 2 * LEAST_PITCH_FOR_FIGURES || (!used && capacity === 1)) continue;
    pen.ink(used ? theme.ink : theme.muted).text(`${figure(used)}/${figure(capacity)}`, scene.middleOf(link),
      { size: 10, bold: used > 0, drop: -sizes.ant - 6, halo: theme.ground });
  }
}
