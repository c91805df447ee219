// Pictures in and out of the browser's own decoder.

/** lem-in refuses more. */
const MOST_PIXELS = 2 ** 26;
/** A click on a wall looks this many cells around for floor. */
const SNAP_CELLS = 12;

/** @param {Blob} file @returns {Promise<?HTMLImageElement>} Null if it is no picture. */
export async function decodePicture(file) {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const isPicture = await picture.decode().then(() => true, () => false);
  URL.revokeObjectURL(picture.src);
  return isPicture ? picture : null;
}

/** @param {HTMLCanvasElement} canvas @param {?HTMLImageElement} picture @returns {HTMLCanvasElement} */
export function copyTo(canvas, picture) {
  if (!picture) return Object.assign(canvas, { width: 1, height: 1 });
  Object.assign(canvas, { width: picture.naturalWidth, height: picture.naturalHeight });
  canvas.getContext('2d', { willReadFrequently: true }).drawImage(picture, 0, 0);
  return canvas;
}

/**
 * A picture of another kind becomes a PNG, which lem-in reads. Any other file stays as it is.
 * @param {File} file @returns {Promise<Blob>}
 */
export async function asReadable(file) {
  const picture = file.type !== 'image/png' && await decodePicture(file);
  if (!picture || picture.naturalWidth * picture.naturalHeight > MOST_PIXELS) return file;
  const canvas = copyTo(document.createElement('canvas'), picture);
  return await new Promise((resolve) => canvas.toBlob(resolve)) || file;
}

/**
 * @param {HTMLCanvasElement} plan The maze's walls. @param {Point} size In cells.
 * @param {Point} place From 0 to 1 each way. @returns {Point} The nearest cell of floor.
 */
export function floorNear(plan, size, place) {
  const [x, y] = ['x', 'y'].map((axis) => Math.min(Math.floor(place[axis] * size[axis]), size[axis] - 1));
  const context = plan.getContext('2d');
  const isFloor = (cell) => context.getImageData(Math.floor((cell.x + 0.5) / size.x * plan.width),
    Math.floor((cell.y + 0.5) / size.y * plan.height), 1, 1).data[0] > 127;
  const side = 2 * SNAP_CELLS + 1;
  const far = (cell) => Math.hypot(cell.x - x, cell.y - y);
  const around = Array.from({ length: side * side },
    (_, at) => ({ x: x + at % side - SNAP_CELLS, y: y + Math.floor(at / side) - SNAP_CELLS }));
  return around.sort((a, b) => far(a) - far(b)).find(isFloor) || { x, y };
}
