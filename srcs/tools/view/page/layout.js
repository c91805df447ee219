// Where each room is drawn, and which way of deciding that suits the map.
import { boxAround, distance } from './geometry.js';
import { columnLayout } from './layout_columns.js';
import { laneLayout } from './layout_lanes.js';
import { mazeLayout } from './layout_maze.js';
import { NONE } from './run.js';

/**
 * @typedef {object} Layout
 * @property {string} name
 * @property {Point[]} points One for each room.
 * @property {Box} box
 * @property {number} pitch The usual gap between rooms, which sets the size of everything.
 * @property {number} idlePitch The same for the rooms that no ant visits.
 * @property {Maze} [maze]
 */

const SMALL_MAP = 60;

/** @param {Run} run @param {Point[]} points @returns {number} The median length of a tunnel. */
function usualTunnel(run, points) {
  const lengths = new Float64Array(run.tunnels.length / 2)
    .map((_, at) => distance(points[run.tunnels[2 * at]], points[run.tunnels[2 * at + 1]]));
  return lengths.sort()[lengths.length >> 1];
}

/** @param {Point[]} points A few only. @returns {number} */
function closestPair(points) {
  return Math.min(...points.map((a, at) => Math.min(...points.slice(0, at).map((b) => distance(a, b)))));
}

/**
 * Rooms on one line are readable only as a level or upright corridor in which no tunnel jumps a room.
 * @param {Run} run @param {Point[]} points @param {Box} box
 * @returns {boolean}
 */
function overlapsOnOneLine(run, points, box) {
  const [a, b] = run.terminals.length === 2 ? run.terminals.map((room) => points[room])
    : [points[0], points[run.rooms - 1]];
  const onLine = points.filter((p) => (p.x - a.x) * (b.y - a.y) === (p.y - a.y) * (b.x - a.x));
  const diagonal = points.filter((p) => p.x === p.y);
  if (points.length > SMALL_MAP && diagonal.length > 0.9 * points.length) return true;
  if (onLine.length < points.length) return false;
  const rank = [];
  points.map((_, room) => room)
    .sort((p, q) => points[p].x - points[q].x || points[p].y - points[q].y)
    .forEach((room, at) => { rank[room] = at; });
  return (box.left < box.right && box.top < box.bottom)
    || run.tunnels.some((room, at) => Math.abs(rank[room] - rank[run.tunnels[at ^ 1]]) > 1);
}

/**
 * Coordinates are usable where rooms lie apart, and, on a large map, tunnels join near ones.
 * @param {Run} run @param {Point[]} points
 * @returns {Layout & {usable: boolean}}
 */
export function coordinateLayout(run, points) {
  const box = boxAround(points);
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  // The gap that the rooms would have if they were spaced evenly over the box, or along it.
  const even = Math.max(Math.sqrt(width * height) / (Math.sqrt(run.rooms) - 1),
    (width + height) / (run.rooms - 1)) || 1;
  const tunnel = usualTunnel(run, points);
  const small = run.rooms <= SMALL_MAP;
  const spot = ({ x, y }) => `${Math.round(8 * x / even)} ${Math.round(8 * y / even)}`;
  const usable = !overlapsOnOneLine(run, points, box) && (small ? closestPair(points) > even / 12
    : tunnel < 4 * even && new Set(points.map(spot)).size >= 0.8 * run.rooms);
  const pitch = Math.min(tunnel || even, even, small && usable ? 1.5 * closestPair(points) : even);
  return { name: 'Coordinates', points, box, pitch, idlePitch: pitch, usable };
}

/**
 * Whether ants leap across the drawing, which on a large map hides where the routes go.
 * @param {Run} run @param {Traffic} traffic @param {Layout} layout
 * @returns {boolean}
 */
function routesLeap(run, { routes }, { points, box, pitch }) {
  const leap = Math.max(10 * pitch, (box.right - box.left + box.bottom - box.top) / 8);
  const leaps = ({ rooms }) => rooms.slice(2, -1)
    .some((room, at) => distance(points[rooms[at + 1]], points[room]) > leap);
  return run.rooms > SMALL_MAP && 2 * routes.filter(leaps).length > routes.length;
}

/**
 * Columns run from a start to an end, so other rooms stand in for those that a map lacks.
 * @param {Run} run @param {Traffic} traffic @returns {Layout}
 */
function ownLayout(run, traffic) {
  if (run.terminals.length === 2) {
    return traffic.tangled || run.zones ? columnLayout(run, run.terminals) : laneLayout(run, traffic);
  }
  const start = run.originOf(0);
  const distances = run.distancesFrom(start);
  const farthest = distances.reduce((best, far, room) => (far > distances[best] ? room : best), start);
  const end = run.end === NONE ? farthest : run.end;
  return columnLayout(run, [start, end]);
}

/**
 * @param {Run} run @param {Traffic} traffic
 * @returns {Array<function(): Layout>} The layouts on offer, best first.
 */
export function layoutsFor(run, traffic) {
  const points = run.names.map((_, room) => ({ x: run.places[2 * room], y: run.places[2 * room + 1] }));
  const own = () => ownLayout(run, traffic);
  const maze = !run.zones && mazeLayout(run, points);
  if (maze) return [() => maze, own];
  const given = coordinateLayout(run, points);
  if (run.tunnels.length === 0) return [() => given];
  return given.usable && !routesLeap(run, traffic, given) ? [() => given, own] : [own, () => given];
}

/**
 * A maze's exits are all one room, so where that room is depends on the way in.
 * @param {Run} run @param {Layout} layout @param {number} a @param {number} b
 * @returns {Point[]} The two ends of the tunnel from a to b.
 */
export function tunnelEnds(run, layout, a, b) {
  const end = (room, other) => (layout.maze && room === run.end && layout.maze.exitFrom.get(other))
    || layout.points[room];
  return [end(a, b), end(b, a)];
}
