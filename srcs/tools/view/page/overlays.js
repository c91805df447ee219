// The words that lie over the drawing: the tooltip, what is picked, and the foul.
import { placeOfFoul } from './draw_action.js';
import { element, write } from './elements.js';
import { counted, describeAnt } from './wording.js';

/** @param {Scene} scene @param {?Point} pointer */
export function showTooltip(scene, pointer) {
  const { ant, room, link } = pointer ? scene.pickAt(pointer) : {};
  const tooltip = element('tooltip');
  tooltip.hidden = !ant && !link && room === undefined;
  element('action').classList.toggle('over-something', !tooltip.hidden);
  if (tooltip.hidden) return;
  if (ant) write('tooltip', describeAnt(scene, ant));
  else write('tooltip', scene.describe({ room, link }).join('\n'));
  const beside = (at, size, limit) => `${Math.max(0, at + 14 + size < limit ? at + 14 : at - 14 - size)}px`;
  tooltip.style.left = beside(pointer.x, tooltip.offsetWidth, scene.camera.width);
  tooltip.style.top = beside(pointer.y, tooltip.offsetHeight, scene.camera.height);
}

/** @param {Scene} scene @param {string} otherwise What to say when nothing is picked. */
export function showPick(scene, otherwise) {
  const { ant, room, link, route } = scene.picked;
  const { nouns } = scene.run;
  let text = otherwise;
  if (ant) text = describeAnt(scene, ant);
  if (link || room !== undefined) text = scene.describe({ room, link }).join(' · ');
  if (route) {
    text = `Route of ${counted(route.rooms.length - 1, nouns.tunnel)}, ${counted(route.load, nouns.ant)}`;
  }
  write('selection', text);
}

/** @param {Scene} scene */
export function showFoul(scene) {
  const place = scene.atFoul && placeOfFoul(scene);
  element('foul-message').hidden = !scene.atFoul;
  element('foul-marker').hidden = !place;
  write('foul-message', scene.atFoul ? scene.run.verdict : '');
  if (!place) return;
  const { x, y } = scene.camera.toScreen(place);
  const size = `${2 * scene.sizes.terminal + 16}px`;
  Object.assign(element('foul-marker').style, { left: `${x}px`, top: `${y}px`, width: size, height: size });
}
