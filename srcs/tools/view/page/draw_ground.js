// The lower canvas: what does not change with the turns. It is drawn only when the view moves.
import { drawZones } from './draw_zones.js';
import { distance } from './geometry.js';
import { tunnelEnds } from './layout.js';
import { drawOptimalRoutes } from './optimal.js';
import { NONE } from './run.js';
import { shortened } from './wording.js';

/** Past this many, an even sample of the tunnels on screen stands for them all. */
const MOST_TUNNELS_DRAWN = 30000;

/** @param {Pen} pen @param {Scene} scene */
function drawMaze(pen, { layout, theme, sizes }) {
  const { box, maze } = layout;
  const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
  const [width, height] = [box.right - box.left + 1, box.bottom - box.top + 1].map((n) => n * sizes.pitch);
  const thickness = Math.max(1, sizes.pitch * 0.09);
  if (maze.walls.length) pen.ink(theme.floor).block(middle, width, height);
  else {
    pen.ink(theme.wall).block(middle, width + 4, height + 4);
    pen.ink(theme.floor);
    for (const cell of [...layout.points, ...maze.exits]) pen.block(cell, sizes.pitch);
  }
  pen.ink(theme.route(2), 0.25);
  for (const cell of maze.exits) pen.block(cell, sizes.pitch);
  pen.ink(theme.wall).lines(maze.walls, thickness, { cap: 'square' });
}

/**
 * Long tunnels cross everything else, so on a large map they are the faintest.
 * @param {Pen} pen @param {Scene} scene
 */
function drawTunnels(pen, { run, layout, theme, camera, sizes }) {
  const [near, far] = [[], []];
  for (let at = 0; at < run.tunnels.length; at += 2) {
    const [a, b] = [layout.points[run.tunnels[at]], layout.points[run.tunnels[at + 1]]];
    if (!pen.sees(camera.toScreen(a), camera.toScreen(b), 0)) continue;
    (distance(a, b) > 3 * layout.idlePitch ? far : near).push([a, b]);
  }
  const sample = (pairs, most) => pairs.filter((_, at) => at % Math.ceil(pairs.length / most) === 0);
  const width = sizes.pitch > 60 ? 2 : 1;
  pen.ink(theme.idle, Math.min(0.55, Math.max(0.05, 40 / far.length)));
  pen.lines(sample(far, MOST_TUNNELS_DRAWN / 10), far.length > 100 ? 1 : width);
  pen.ink(theme.idle, 0.55).lines(sample(near, MOST_TUNNELS_DRAWN), width);
}

/** @param {Pen} pen @param {Scene} scene */
function drawRoutes(pen, { run, layout, traffic, theme, sizes, litRoute, position }) {
  if (position.marks) return;
  const width = Math.min(Math.max(sizes.pitch * 0.07, 1.3), 4);
  const drawn = new Set();
  const tunnelsOf = (route) => route.rooms.slice(1).map((room, at) => [route.rooms[at], room]);
  const draw = (tunnels, thickness) => {
    pen.lines(tunnels.map(([a, b]) => tunnelEnds(run, layout, a, b)), thickness, { cap: 'butt' });
  };
  for (const route of traffic.tangled ? [] : traffic.routes) {
    pen.ink(theme.route(route.index), litRoute ? 0.2 : 0.7);
    draw(tunnelsOf(route).filter(([a, b]) => drawn.size < drawn.add(run.tunnelKey(a, b)).size), width);
  }
  if (!litRoute) return;
  pen.ink(theme.route(litRoute.index));
  draw(tunnelsOf(litRoute), width + 1.5);
}

/** @param {Pen} pen @param {Scene} scene */
function drawRooms(pen, { run, layout, traffic, theme, sizes, camera, position }) {
  const idlePitch = layout.idlePitch * camera.scale;
  layout.points.forEach((point, room) => {
    if (run.isTerminal(room)) return;
    const route = traffic.ofRoom[room];
    const idle = route === NONE;
    const radius = idle ? Math.min(idlePitch * 0.14, 12) : sizes.room;
    const colour = idle || traffic.tangled || position.marks ? theme.idle : theme.route(route);
    if (radius < 2.5) pen.ink(colour, 0.8).circle(point, Math.max(radius, 0.5));
    else {
      pen.ink(theme.ground).circle(point, radius);
      pen.ink(colour).circle(point, radius, radius > 10 ? 2 : 1.3);
    }
    if ((idle ? idlePitch : sizes.pitch) < 46) return;
    const name = shortened(run.names[room], Math.floor((idle ? idlePitch : sizes.pitch) / 7));
    const drop = Math.max(radius, idle ? 0 : sizes.ant) + 11;
    pen.ink(idle ? theme.muted : theme.ink).text(name, point, { drop, halo: theme.ground });
  });
}

/** A ring where an ant began, and a square on a goal. @param {Pen} pen @param {Scene} scene */
function drawOriginsAndGoals(pen, { run, layout, theme, sizes }) {
  const radius = Math.max(sizes.room, sizes.ant);
  pen.ink(theme.route(2), 0.45);
  for (const room of run.goals) pen.block(layout.points[room], 2.6 * radius);
  pen.ink(theme.ink, 0.6);
  for (const room of run.placed) pen.circle(layout.points[room], radius * 1.15, radius > 6 ? 1.5 : 0.7);
}

/** @param {Pen} pen @param {Scene} scene */
export function drawGround(pen, scene) {
  pen.clear();
  if (scene.layout.maze) drawMaze(pen, scene);
  else drawTunnels(pen, scene);
  drawOriginsAndGoals(pen, scene);
  drawRoutes(pen, scene);
  if (scene.showsOptimal) drawOptimalRoutes(pen, scene);
  if (scene.run.zones) drawZones(pen, scene);
  else if (!scene.layout.maze) drawRooms(pen, scene);
}
