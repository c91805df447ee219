// Between the layout's coordinates and the screen's pixels.

/** The widest that a layout's pitch is drawn, in pixels: when it is fitted, and at all. */
const FITTED_PITCH = 190;
const LARGEST_PITCH = 400;

export class Camera {
  constructor() {
    this.centre = { x: 0, y: 0 };
    this.scale = this.fittedScale = this.width = this.height = this.pitch = 1;
    /** Whether it shows everything, and should go on doing so when the window changes. */
    this.fitted = true;
    /** Whether the view changed since the ground was drawn. */
    this.moved = true;
  }

  /** @param {Layout} layout */
  fit({ box, pitch, maze }) {
    const rim = maze ? pitch : pitch / 4;
    const room = (pixels) => Math.max(pixels - Math.min(maze ? 100 : 130, pixels / 4), 1);
    this.pitch = pitch;
    this.scale = this.fittedScale = Math.min(room(this.width) / (box.right - box.left + rim),
      room(this.height) / (box.bottom - box.top + rim), FITTED_PITCH / pitch);
    this.lookAt({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 - 12 / this.scale });
    this.fitted = this.moved = true;
  }

  /** @param {Point} point */
  lookAt({ x, y }) {
    if (x === this.centre.x && y === this.centre.y) return;
    this.centre = { x, y };
    this.fitted = false;
    this.moved = true;
  }

  /** Centres a point, from near enough to read names. @param {Point} point */
  closeIn(point) {
    this.zoom(Math.max(1, 48 / this.pitch / this.scale));
    this.lookAt(point);
  }

  /** @param {number} dx @param {number} dy How far the picture moves, in pixels. */
  pan(dx, dy) {
    this.lookAt({ x: this.centre.x - dx / this.scale, y: this.centre.y - dy / this.scale });
  }

  /** @param {number} factor @param {Point} [fixed] The pixel that stays where it is. */
  zoom(factor, fixed = this.toScreen(this.centre)) {
    const before = this.toLayout(fixed);
    this.scale = Math.min(Math.max(this.scale * factor, this.fittedScale / 4), LARGEST_PITCH / this.pitch);
    const after = this.toScreen(before);
    this.pan(fixed.x - after.x, fixed.y - after.y);
    this.fitted = false;
    this.moved = true;
  }

  /** @param {Point} point @returns {Point} */
  toScreen({ x, y }) {
    const { centre, scale } = this;
    return { x: (x - centre.x) * scale + this.width / 2, y: (y - centre.y) * scale + this.height / 2 };
  }

  /** @param {Point} pixel @returns {Point} */
  toLayout({ x, y }) {
    const { centre, scale } = this;
    return { x: (x - this.width / 2) / scale + centre.x, y: (y - this.height / 2) / scale + centre.y };
  }
}
