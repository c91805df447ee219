// Mouse and touch on the drawing: hover, click, drag, wheel and pinch.
import { element } from './elements.js';
import { distance } from './geometry.js';

/** A press that travels fewer pixels than this is a click. */
const DRAG_PIXELS = 5;

/** @param {MouseEvent} event @returns {Point} */
function pixelOf(event) {
  return { x: event.offsetX, y: event.offsetY };
}

/** @param {Viewer} viewer */
function bindPresses(viewer) {
  const { scene } = viewer;
  const canvas = element('action');
  const presses = new Map();
  let dragged = false;
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    dragged = presses.set(event.pointerId, pixelOf(event)).size > 1;
  });
  canvas.addEventListener('pointermove', (event) => {
    const [before, now] = [presses.get(event.pointerId), pixelOf(event)];
    viewer.pointer = before ? null : now;
    viewer.refresh();
    if (!before || (!dragged && distance(before, now) < DRAG_PIXELS)) return;
    dragged = true;
    const other = [...presses.values()].find((press) => press !== before);
    presses.set(event.pointerId, now);
    if (other) scene.camera.zoom(distance(now, other) / (distance(before, other) || 1), other);
    else {
      if (scene.picked.ant) viewer.pick({});
      scene.camera.pan(now.x - before.x, now.y - before.y);
    }
  });
  canvas.addEventListener('pointerup', (event) => {
    if (presses.delete(event.pointerId) && !dragged) viewer.pick(scene.pickAt(pixelOf(event)));
  });
  canvas.addEventListener('pointercancel', (event) => presses.delete(event.pointerId));
}

/** @param {Viewer} viewer */
export function bindGestures(viewer) {
  bindPresses(viewer);
  element('action').addEventListener('pointerleave', () => {
    viewer.pointer = null;
    viewer.refresh();
  });
  element('action').addEventListener('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    viewer.scene.camera.zoom(Math.exp(-pixels / 400), pixelOf(event));
    viewer.refresh();
  }, { passive: false });
}
