// Which ways the ants took, worked out from their moves.
import { NONE, TAKEOFF } from './run.js';

/**
 * @typedef {object} Route
 * @property {number[]} rooms From the start on.
 * @property {number} length In turns.
 * @property {boolean} complete Whether it reaches the end.
 * @property {number} load How many ants take it.
 * @property {number} index Its rank, shortest first.
 *
 * @typedef {object} Traffic
 * @property {Route[]} routes
 * @property {Route[]} ofWalker
 * @property {Int32Array} ofRoom The index of the first route through each room, or NONE.
 * @property {boolean} tangled Whether routes share rooms, and are too many to tell apart.
 */

export const ROUTE_COLOURS = 7;

/**
 * A tree of all the walks, in which those that begin alike share nodes. Node 0 is the start, and the
 * next are the rooms of any placed ants.
 * @param {Run} run
 * @returns {{parent: number[], room: number[], child: number[], nodeOf: Int32Array}}
 */
function treeOfWalks(run) {
  const tree = { parent: [NONE], room: [run.start], child: [0], nodeOf: new Int32Array(run.antOf.length) };
  run.placed.forEach((room, walker) => {
    tree.nodeOf[walker] = tree.parent.push(NONE) - 1;
    tree.room.push(room);
    tree.child.push(0);
  });
  const branches = new Map();
  // A takeoff adds no room to a walk, unless it is the walk's last move.
  const lastMove = new Int32Array(run.antOf.length);
  run.mover.forEach((walker, move) => { lastMove[walker] = move; });
  run.mover.forEach((walker, move) => {
    if (run.phase[move] === TAKEOFF && lastMove[walker] > move) return;
    const node = tree.nodeOf[walker];
    const room = run.to[move];
    let next = tree.child[node];
    if (next && tree.room[next] !== room) next = branches.get(node * run.rooms + room);
    if (!next) {
      next = tree.parent.push(node) - 1;
      tree.room.push(room);
      tree.child.push(0);
      if (tree.child[node]) branches.set(node * run.rooms + room, next);
      else tree.child[node] = next;
    }
    tree.nodeOf[walker] = next;
  });
  return tree;
}

/**
 * An ant that a foul stops on the way counts for the route of an ant ahead of it.
 * @param {Run} run
 * @returns {Traffic}
 */
export function findRoutes(run) {
  const tree = treeOfWalks(run);
  const byLeaf = new Map();
  const ofWalker = Array.from(tree.nodeOf, (reached) => {
    let leaf = reached;
    while (tree.child[leaf]) leaf = tree.child[leaf];
    if (!byLeaf.has(leaf)) {
      const rooms = [];
      for (let node = leaf; node !== NONE; node = tree.parent[node]) rooms.push(tree.room[node]);
      const length = run.turnsAlong(rooms.reverse());
      byLeaf.set(leaf, { rooms, length, complete: run.finishes.has(tree.room[leaf]), load: 0, index: 0 });
    }
    byLeaf.get(leaf).load++;
    return byLeaf.get(leaf);
  });
  const routes = [...byLeaf.values()];
  routes.sort((a, b) => b.complete - a.complete || a.length - b.length);
  const ofRoom = new Int32Array(run.rooms).fill(NONE);
  let shared = false;
  routes.forEach((route, index) => {
    route.index = index;
    for (const room of route.rooms) {
      if (ofRoom[room] === NONE) ofRoom[room] = index;
      else if (ofRoom[room] !== index && !run.isTerminal(room)) shared = true;
    }
  });
  return { routes, ofWalker, ofRoom, tangled: shared && routes.length > 3 * ROUTE_COLOURS };
}
