// For maps whose coordinates say nothing and whose routes are too tangled for lanes: columns by
// progress from the start to the end, each ordered so that neighbours lie level with each other.
import { boxAround } from './geometry.js';
import { NONE } from './run.js';

const SMOOTHING_ROUNDS = 12;

/** @param {Run} run @param {number[]} ends @returns {number[][]} The other rooms, grouped by progress. */
function stagesOf(run, ends) {
  const [fromStart, toEnd] = ends.map((room) => run.distancesFrom(room, ends));
  const stages = new Map();
  for (let room = 0; room < run.rooms; room++) {
    if (ends.includes(room)) continue;
    const onTheWay = fromStart[room] !== NONE && toEnd[room] !== NONE;
    const aside = toEnd[room] === NONE ? -run.rooms : run.rooms;
    const stage = onTheWay ? (fromStart[room] - toEnd[room]) >> 1 : aside;
    if (!stages.has(stage)) stages.set(stage, []);
    stages.get(stage).push(room);
  }
  return [...stages.keys()].sort((a, b) => a - b).map((stage) => stages.get(stage));
}

/**
 * A first order: by nearness to one or the other of two rooms that lie far apart in one stage.
 * @param {Run} run @param {number[]} ends @param {number[]} stage
 * @returns {Float64Array}
 */
function firstHeights(run, ends, stage) {
  const farthest = (distances) => stage.reduce((a, b) => (distances[b] > distances[a] ? b : a));
  const fromTop = run.distancesFrom(farthest(run.distancesFrom(stage[0], ends)), ends);
  const fromBottom = run.distancesFrom(farthest(fromTop), ends);
  return Float64Array.from(fromTop, (steps, room) => steps - fromBottom[room]);
}

/** @param {Run} run @param {number[]} ends @param {number[][]} stages Each is sorted from top to bottom. */
function untangle(run, ends, stages) {
  let heights = firstHeights(run, ends, stages[stages.length >> 1]);
  const amongNeighbours = (own, room) => {
    const near = run.neighbours[room].filter((other) => !ends.includes(other));
    return near.reduce((sum, other) => sum + heights[other], own) / (near.length + 1);
  };
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
    heights = heights.map(amongNeighbours);
    for (const stage of stages) {
      stage.sort((a, b) => heights[a] - heights[b]);
      for (let at = 0; at < stage.length; at++) heights[stage[at]] = (at + 0.5) / stage.length;
    }
  }
}

/** @param {Run} run @param {number[]} ends The rooms at the far left and right. @returns {Layout} */
export function columnLayout(run, ends) {
  const stages = stagesOf(run, ends);
  untangle(run, ends, stages);
  const tallest = Math.ceil(1.3 * Math.sqrt(run.rooms));
  const height = Math.min(tallest, stages.reduce((most, stage) => Math.max(most, stage.length), 0));
  const columns = [];
  for (const stage of stages) {
    const parts = Array.from({ length: Math.ceil(stage.length / tallest) }, () => []);
    stage.forEach((room, at) => parts[at % parts.length].push(room));
    columns.push(...parts);
  }
  const gap = Math.max(1, 1.3 * height / columns.length);
  const margin = Math.max(gap, height / 8);
  const points = new Array(run.rooms);
  points[ends[0]] = { x: -margin, y: height / 2 };
  points[ends[1]] = { x: gap * (columns.length - 1) + margin, y: height / 2 };
  columns.forEach((column, rank) => column.forEach((room, at) => {
    points[room] = { x: gap * rank, y: height * (at + 0.5) / column.length };
  }));
  return { name: 'Columns', points, box: boxAround(points), pitch: 1.1, idlePitch: 1.1 };
}
