// Hands a file to the reader.

/** The browser must have begun to read the file before its address is given up. */
const KEEP_MILLISECONDS = 60000;

/** @param {Blob} blob @param {string} name */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}

/** @param {HTMLCanvasElement[]} layers From the bottom up. @param {string} ground @param {string} name */
export function savePicture(layers, ground, name) {
  const { width, height } = layers[0];
  const picture = Object.assign(document.createElement('canvas'), { width, height });
  const context = picture.getContext('2d');
  context.fillStyle = ground;
  context.fillRect(0, 0, width, height);
  for (const layer of layers) context.drawImage(layer, 0, 0);
  picture.toBlob((blob) => saveFile(blob, name));
}
