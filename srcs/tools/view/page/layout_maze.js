// Finds the maze again in a map that `convert` or `tremaux --moves` made of one.
import { boxAround, distance } from './geometry.js';

/**
 * @typedef {object} Maze
 * @property {Point[]} exits The cells that the end room stands for.
 * @property {Point[][]} walls The two ends of each thin wall; none in a maze of blocks.
 * @property {Map<number, Point>} exitFrom The exit beside each room that has a tunnel to the end.
 */

const SIDES = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** @param {Point} cell @returns {string} */
function cellName(cell) {
  return `${cell.x}_${cell.y}`;
}

/** @param {Point} cell @returns {Point[]} */
function cellsBeside(cell) {
  return SIDES.map(([dx, dy]) => ({ x: cell.x + dx, y: cell.y + dy }));
}

/**
 * The map keeps the place of one exit only. Any other is taken to be the cell beside the room that is
 * no room itself and lies nearest to that one.
 * @param {Run} run @param {Point[]} points @param {Map<string, number>} roomAt
 * @returns {Map<number, Point>}
 */
function findExits(run, points, roomAt) {
  const end = points[run.end];
  return new Map((run.neighbours[run.end] || []).map((room) => {
    const free = cellsBeside(points[room])
      .filter((cell) => !roomAt.has(cellName(cell)) || distance(cell, end) === 0);
    return [room, free.sort((a, b) => distance(a, end) - distance(b, end))[0] || end];
  }));
}

/**
 * @param {Run} run @param {Point[]} points @param {Map<string, number>} roomAt
 * @param {Map<number, Point>} exitFrom
 * @returns {{walls: Point[][], thin: boolean}} `thin` if a wall parts two ordinary rooms.
 */
function findWalls(run, points, roomAt, exitFrom) {
  const walls = [];
  let thin = false;
  points.forEach((cell, room) => {
    if (room === run.end) return;
    for (const beside of cellsBeside(cell)) {
      const other = roomAt.get(cellName(beside));
      const ordinary = other !== undefined && other !== run.end;
      const open = ordinary ? other < room || run.neighbours[room].includes(other)
        : exitFrom.has(room) && distance(exitFrom.get(room), beside) === 0;
      if (open) continue;
      thin = thin || ordinary;
      const [dx, dy] = [(beside.x - cell.x) / 2, (beside.y - cell.y) / 2];
      walls.push([1, -1].map((way) => ({ x: cell.x + dx + way * dy, y: cell.y + dy + way * dx })));
    }
  });
  return { walls, thin };
}

/**
 * Between thin walls every cell is floor, so the few that are no room are exits.
 * @param {Box} box @param {Map<string, number>} roomAt
 * @returns {Point[]}
 */
function gapsIn(box, roomAt) {
  const [width, height] = [box.right - box.left + 1, box.bottom - box.top + 1];
  if (width * height > 2 * roomAt.size) return [];
  const cell = (_, at) => ({ x: box.left + at % width, y: box.top + Math.floor(at / width) });
  return Array.from({ length: width * height }, cell).filter((each) => !roomAt.has(cellName(each)));
}

/** @param {Run} run @param {Point[]} points @returns {?Layout} Null unless the map is a maze. */
export function mazeLayout(run, points) {
  if (points.some((cell, room) => run.names[room] !== cellName(cell))) return null;
  const isStep = (a, b) => a === run.end || b === run.end || distance(points[a], points[b]) === 1;
  if (!run.tunnels.every((room, at) => isStep(room, run.tunnels[at ^ 1]))) return null;
  const roomAt = new Map(run.names.map((name, room) => [name, room]));
  const exitFrom = findExits(run, points, roomAt);
  const { walls, thin } = findWalls(run, points, roomAt, exitFrom);
  const exits = [...[...run.finishes].map((room) => points[room]), ...exitFrom.values()];
  // Floor that keeps off row and column 0 had a border of blocks, in which the two ends may lie.
  const inside = boxAround(points.filter((_, room) => !run.isTerminal(room)));
  const border = !thin && inside.left > 0 && inside.top > 0 && run.rooms > 2
    ? [{ x: inside.left - 1, y: inside.top - 1 }, { x: inside.right + 1, y: inside.bottom + 1 }] : [];
  const box = boxAround([...points, ...exits, ...border]);
  const distinct = new Map([...exits, ...thin ? gapsIn(box, roomAt) : []].map((c) => [cellName(c), c]));
  const maze = { exits: [...distinct.values()], walls: thin ? walls : [], exitFrom };
  return { name: 'Maze', points, box, pitch: 1, idlePitch: 1, maze };
}
