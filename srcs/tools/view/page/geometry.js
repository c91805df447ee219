// Points and boxes.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

/** @param {Point} a @param {Point} b @returns {number} */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** @param {Point[]} places @param {Point} point @param {number} reach @returns {number} Its index, or -1. */
export function nearestOf(places, point, reach) {
  let [best, least] = [-1, reach];
  places.forEach((place, at) => {
    if (distance(place, point) <= least) [best, least] = [at, distance(place, point)];
  });
  return best;
}

/** @param {Point[]} points @returns {Box} */
export function boxAround(points) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** @param {Point} a @param {Point} b @param {number} along From 0 at a to 1 at b. @returns {Point} */
export function between(a, b, along) {
  return { x: a.x + (b.x - a.x) * along, y: a.y + (b.y - a.y) * along };
}
