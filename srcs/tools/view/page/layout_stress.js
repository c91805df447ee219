// A drawing for a network whose coordinates say nothing: rooms lie as far apart as they are in tunnels.
// It is stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman).
import { boxAround } from './geometry.js';
import { breadthFirst, NONE } from './run.js';

/** A large network keeps its distances only to a sample of the rooms, and to those nearby. */
const MOST_PAIRS = 150000;
const NEARBY_PAIRS = 12;
const ROUNDS = 20;
const LAST_STEP = 0.05;

/** @param {number[][]} neighbours @returns {number[]} Threes: two rooms, and their distance. */
function pairsToKeep(neighbours) {
  const rooms = neighbours.length;
  const stride = Math.ceil(rooms / Math.max(4, MOST_PAIRS / rooms));
  const pairs = [];
  for (let pivot = 0; pivot < rooms; pivot += stride) {
    breadthFirst(neighbours, pivot, []).forEach((far, room) => {
      if (room > pivot || room % stride) pairs.push(pivot, room, far === NONE ? Math.sqrt(rooms) : far);
    });
  }
  neighbours.forEach((others, room) => {
    const near = stride > 1 ? [...new Set(others)] : [];
    near.forEach((other, at) => {
      pairs.push(room, other, 1);
      if (at > 0 && at < NEARBY_PAIRS) pairs.push(near[at - 1], other, 2);
    });
  });
  return pairs;
}

/**
 * Moves two rooms towards their distance.
 * @param {Point} a @param {Point} b @param {number} far @param {number} step
 */
function relax(a, b, far, step) {
  const [dx, dy] = [a.x - b.x, a.y - b.y];
  const length = Math.sqrt(dx * dx + dy * dy) || 1;
  const pull = Math.min(1, step / (far * far)) * (length - far) / (2 * length);
  a.x -= pull * dx;
  a.y -= pull * dy;
  b.x += pull * dx;
  b.y += pull * dy;
}

/** The same network is always drawn the same. @param {Network} run @returns {Layout} */
export function stressLayout({ neighbours }) {
  let seed = 1;
  const random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
  const points = neighbours.map(() => ({ x: random(), y: random() }));
  const pairs = pairsToKeep(neighbours);
  const count = pairs.length / 3;
  const firstStep = pairs.reduce((most, far, at) => (at % 3 === 2 ? Math.max(most, far) : most), 1) ** 2;
  for (let round = 0; round < ROUNDS; round++) {
    const step = firstStep * (LAST_STEP / firstStep) ** (round / (ROUNDS - 1));
    for (let left = count; left > 0; left--) {
      const at = 3 * Math.floor(random() * count);
      relax(points[pairs[at]], points[pairs[at + 1]], pairs[at + 2], step);
    }
  }
  return { name: 'By distance', points, box: boxAround(points), pitch: 0.8, idlePitch: 0.8 };
}
