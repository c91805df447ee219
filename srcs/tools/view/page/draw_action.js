// The upper canvas: what changes with the turns, and what must stay on top of that.
import { drawLinkLoads, drawZoneLoads } from './draw_zones.js';
import { tunnelEnds } from './layout.js';
import { drawOptimalAnts } from './optimal.js';
import { NONE } from './run.js';
import { figure, shortened } from './wording.js';

/** A wall grows or shrinks during the turn. @param {Pen} pen @param {Scene} scene */
function drawWalls(pen, { run, layout, theme, sizes, position, progress, camera, traffic }) {
  pen.ink(theme.shutter);
  run.cycles.forEach((_, room) => {
    const [now, next] = [run.isWalled(room, position.turn), run.isWalled(room, position.turn + 1)];
    const shut = now + (next - now) * progress;
    if (!shut) return;
    const pitch = traffic.ofRoom[room] === NONE ? layout.idlePitch * camera.scale : sizes.pitch;
    const side = layout.maze ? pitch : Math.min(pitch * 0.62, 44);
    const least = run.isTerminal(room) ? 2 * sizes.terminal + 8 : 0;
    pen.block(layout.points[room], Math.max(side, least) * shut);
  });
}

/** One line for a passage walked once, two for twice. @param {Pen} pen @param {Scene} scene */
function drawMarks(pen, { run, layout, theme, sizes, position }) {
  const [once, twice] = [[], []];
  position.marks.forEach((count, key) => {
    (count === 1 ? once : twice).push(tunnelEnds(run, layout, Math.floor(key / run.rooms), key % run.rooms));
  });
  const width = Math.min(Math.max(sizes.pitch * 0.22, Math.min(sizes.pitch, 3), 1), 8);
  pen.ink(theme.route(1)).lines(twice, width);
  if (width > 4) pen.ink(layout.maze ? theme.floor : theme.ground).lines(twice, width * 0.45);
  pen.ink(theme.route(0)).lines(once, width);
}

/** @param {Pen} pen @param {Scene} scene */
function drawAnts(pen, scene) {
  const { run, traffic, theme, litRoute } = scene;
  const radius = scene.sizes.ant;
  for (const stride of scene.strides) {
    const place = scene.placeOf(stride);
    const route = traffic.ofWalker[stride.walker];
    const opacity = litRoute && litRoute !== route ? 0.3 : 1;
    if (run.ants === 1) pen.ink(theme.ink).circle(place, radius + 2);
    else if (radius > 6) pen.ink(theme.ground, opacity).circle(place, radius + 1.5);
    pen.ink(theme.route(route.index), opacity).circle(place, radius);
    const number = stride.count > 1 ? `×${stride.count}` : String(run.antOf[stride.walker]);
    const size = Math.min(radius, 2.8 * radius / number.length);
    if (size < (run.zones ? 7 : 8.5)) continue;
    pen.ink(theme.onRoute(route.index), opacity).text(number, place, { size, bold: true });
  }
}

/** @param {Pen} pen @param {Scene} scene */
function drawTolls(pen, scene) {
  const { run, layout, theme, sizes } = scene;
  run.tolls.forEach((toll, room) => {
    if (!toll) return;
    const text = figure(toll);
    const point = room < run.rooms ? layout.points[room] : scene.middleOf(room);
    const drop = room < run.rooms ? -Math.max(sizes.room, sizes.ant) - (run.zones ? 25 : 9) : sizes.ant + 9;
    pen.ink(theme.toll).block(point, 7 * text.length + 7, 14, drop);
    pen.ink('#000000').text(text, point, { size: 11, bold: true, drop: drop + 1 });
  });
}

/** A toll over time shows in its own turn. @param {Pen} pen @param {Scene} scene */
function drawTimedTolls(pen, { run, layout, theme, sizes, position }) {
  pen.ink(theme.toll);
  for (const toll of run.tolledRoomTurns) {
    if (Math.floor(toll / run.rooms) !== position.turn) continue;
    pen.circle(layout.points[toll % run.rooms], Math.max(sizes.room, sizes.ant) + 3, 3);
  }
}

/** The start is a ring and the end a disc, each with its count. @param {Pen} pen @param {Scene} scene */
function drawTerminals(pen, { run, layout, theme, sizes, position }) {
  for (const room of run.terminals) {
    const point = layout.points[room];
    const [fill, writing] = room === run.start ? [theme.ground, theme.ink] : [theme.ink, theme.ground];
    const count = figure(position.antsIn(room));
    const size = Math.min(sizes.terminal * 0.9, 17, 3 * sizes.terminal / count.length);
    const role = room === run.start ? 'start' : 'end';
    const named = !layout.maze && sizes.pitch > 60 && run.names[room] !== role;
    pen.ink(fill).circle(point, sizes.terminal);
    pen.ink(theme.ink).circle(point, sizes.terminal, 2);
    pen.text(named ? `${shortened(run.names[room], 12)} (${role})` : role, point,
      { bold: true, drop: sizes.terminal + 11, halo: theme.ground });
    if (size >= 8) pen.ink(writing).text(count, point, { size, bold: true, drop: 1 });
    else pen.text(count, point, { bold: true, drop: -sizes.terminal - 10, halo: theme.ground });
  }
}

/** @param {Scene} scene @returns {?Point} The room that the foul names, or else its ant. */
export function placeOfFoul(scene) {
  const { ant, room } = scene.run.foul;
  if (room !== NONE) return scene.layout.points[room];
  return ant >= 1 && ant <= scene.run.ants ? scene.placeOfAnt(ant) : null;
}

/** The move that was tried. @param {Pen} pen @param {Scene} scene */
function drawFoul(pen, scene) {
  const { ant } = scene.run.foul;
  if (ant < 1 || ant > scene.run.ants) return;
  const move = [scene.placeOfAnt(ant), placeOfFoul(scene)];
  pen.ink(scene.theme.foul).lines([move], 5, { cap: 'butt', dash: [7, 5] });
}

/** @param {Pen} pen @param {Scene} scene */
function drawPick(pen, scene) {
  const { picked, sizes, layout, run } = scene;
  pen.ink(scene.theme.ink);
  if (picked.ant) pen.circle(scene.placeOfAnt(picked.ant), sizes.ant + 5, 2);
  if (picked.link) pen.circle(scene.middleOf(picked.link), sizes.ant + 5, 2);
  if (picked.room === undefined) return;
  const radius = run.isTerminal(picked.room) ? sizes.terminal : Math.max(sizes.room, sizes.ant);
  pen.circle(layout.points[picked.room], radius + 5, 2);
}

/** @param {Pen} pen @param {Scene} scene */
export function drawAction(pen, scene) {
  pen.clear();
  drawWalls(pen, scene);
  if (scene.position.marks) drawMarks(pen, scene);
  if (scene.run.zones) drawLinkLoads(pen, scene);
  if (scene.run.zones) drawZoneLoads(pen, scene);
  if (scene.atFoul) drawFoul(pen, scene);
  drawAnts(pen, scene);
  if (scene.showsOptimal) drawOptimalAnts(pen, scene);
  drawTolls(pen, scene);
  drawTimedTolls(pen, scene);
  drawTerminals(pen, scene);
  drawPick(pen, scene);
}
