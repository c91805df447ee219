// For maps whose coordinates say nothing: start on the left, end on the right, a lane for each route
// between them, and the other rooms in rows above and below.
import { boxAround } from './geometry.js';

const LANES_WIDTH = 1.45;

/**
 * A route gets a lane if no shorter one has taken any of its rooms.
 * @param {Run} run @param {Route[]} routes @param {Uint8Array} placed
 * @returns {{rooms: number[], length: number}[]} `length` is in tunnels, up to the end.
 */
function chooseLanes(run, routes, placed) {
  const toEnd = run.distancesFrom(run.end);
  const lanes = [];
  for (const route of routes) {
    const rooms = [...new Set(route.rooms)].filter((room) => !run.isTerminal(room));
    if (rooms.some((room) => placed[room])) continue;
    for (const room of rooms) placed[room] = 1;
    lanes.push({ rooms, length: rooms.length + (route.complete ? 1 : toEnd[rooms[rooms.length - 1]] || 1) });
  }
  return lanes;
}

/**
 * Cuts the other rooms into corridors, in order from the start's side to the end's.
 * @param {Run} run @param {Uint8Array} placed @param {number} longest
 * @returns {number[][]}
 */
function chooseCorridors(run, placed, longest) {
  const [fromStart, toEnd] = [run.distancesFrom(run.start), run.distancesFrom(run.end)];
  const progress = (room) => fromStart[room] - toEnd[room];
  const corridors = [];
  for (const first of run.names.map((_, room) => room).sort((a, b) => fromStart[a] - fromStart[b])) {
    const rooms = [];
    let room = placed[first] ? undefined : first;
    while (room !== undefined && rooms.length < longest) {
      placed[room] = 1;
      rooms.push(room);
      room = run.neighbours[room].find((next) => !placed[next]);
    }
    if (rooms.length === 0) continue;
    if (progress(first) > progress(rooms[rooms.length - 1])) rooms.reverse();
    corridors.push(rooms);
  }
  return corridors.sort((a, b) => progress(a[a.length >> 1]) - progress(b[b.length >> 1]));
}

/** @param {number[][]} corridors @param {number} count @returns {number[][]} Rows of about one length. */
function dealRows(corridors, count) {
  const rows = Array.from({ length: count }, () => []);
  for (const corridor of corridors) {
    rows.reduce((least, row) => (row.length < least.length ? row : least)).push(...corridor);
  }
  return rows;
}

/** @param {number} along From 0 to 1. @param {number} offset @returns {Point} A point of an arch. */
function onArch(along, offset) {
  const across = 0.03 + 0.94 * along;
  return { x: LANES_WIDTH * across, y: offset * Math.sqrt(1 - (2 * across - 1) ** 4) };
}

/** @param {Run} run @param {Traffic} traffic @returns {Layout} */
export function laneLayout(run, traffic) {
  const points = new Array(run.rooms);
  const placed = new Uint8Array(run.rooms);
  points[run.start] = { x: 0, y: 0 };
  points[run.end] = { x: LANES_WIDTH, y: 0 };
  placed[run.start] = placed[run.end] = 1;

  const lanes = chooseLanes(run, traffic.routes, placed);
  const laneGap = Math.min(0.7 / Math.max(lanes.length, 1), 0.16);
  lanes.forEach((lane, rank) => {
    const offset = (rank - (lanes.length - 1) / 2) * laneGap;
    lane.rooms.forEach((room, at) => { points[room] = onArch((at + 1) / lane.length, offset); });
  });
  const longest = lanes.reduce((most, lane) => Math.max(most, lane.length), 1);
  const pitch = Math.min(laneGap, 1.3 * LANES_WIDTH / longest);

  const others = placed.reduce((count, done) => count + 1 - done, 0);
  const inner = laneGap * Math.max(lanes.length, 1) / 2;
  const depth = 0.52 - inner;
  const idlePitch = Math.min(pitch, Math.sqrt(2 * depth * LANES_WIDTH / (others + 1)));
  const perRow = Math.ceil(LANES_WIDTH / idlePitch);
  const rows = dealRows(chooseCorridors(run, placed, perRow), 2 * Math.ceil(others / perRow / 2));
  rows.forEach((row, rank) => {
    const offset = (inner + idlePitch * (0.6 + (rank >> 1))) * (rank % 2 ? 1 : -1);
    row.forEach((room, at) => { points[room] = onArch((at + 1) / (row.length + 1), offset); });
  });
  return { name: 'Lanes', points, box: boxAround(points), pitch, idlePitch };
}
