// Shapes on a canvas. Places are in the layout's coordinates and sizes in pixels; what is off the
// screen costs nothing to draw.

/** Browsers slow down badly on one path of very many segments. */
const SEGMENTS_A_PATH = 16;

export class Pen {
  /** @param {HTMLCanvasElement} canvas @param {Camera} camera */
  constructor(canvas, camera) {
    this.canvas = canvas;
    this.camera = camera;
    this.context = canvas.getContext('2d');
  }

  clear() {
    const { canvas, camera, context } = this;
    const density = window.devicePixelRatio;
    const [width, height] = [Math.round(camera.width * density), Math.round(camera.height * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, camera.width, camera.height);
    this.colour = '';
    Object.assign(context, { lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
  }

  /** @param {string} colour @param {number} [opacity] @returns {Pen} */
  ink(colour, opacity = 1) {
    if (colour !== this.colour) this.context.fillStyle = this.context.strokeStyle = this.colour = colour;
    this.context.globalAlpha = opacity;
    return this;
  }

  /** @param {Point} a @param {Point} b Pixels. @param {number} margin @returns {boolean} */
  sees(a, b, margin) {
    return Math.max(a.x, b.x) > -margin && Math.min(a.x, b.x) < this.camera.width + margin
      && Math.max(a.y, b.y) > -margin && Math.min(a.y, b.y) < this.camera.height + margin;
  }

  /** @param {Point[][]} pairs @param {number} width @param {{cap?: string, dash?: number[]}} [style] */
  lines(pairs, width, { cap = width > 2 ? 'round' : 'butt', dash = [] } = {}) {
    const { context, camera } = this;
    let segments = 0;
    Object.assign(context, { lineWidth: width, lineCap: cap });
    context.setLineDash(dash);
    context.beginPath();
    for (const pair of pairs) {
      const [a, b] = [camera.toScreen(pair[0]), camera.toScreen(pair[1])];
      if (!this.sees(a, b, width)) continue;
      context.moveTo(a.x, a.y);
      context.lineTo(b.x, b.y);
      if (++segments % SEGMENTS_A_PATH === 0) {
        context.stroke();
        context.beginPath();
      }
    }
    context.stroke();
    context.setLineDash([]);
  }

  /** @param {Point} point @param {number} radius @param {number} [rim] Its width, for a ring. */
  circle(point, radius, rim = 0) {
    const { context } = this;
    const at = this.camera.toScreen(point);
    if (!this.sees(at, at, radius + rim)) return;
    if (radius < 1.5) {
      context.fillRect(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
      return;
    }
    context.beginPath();
    context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
    if (rim) {
      context.lineWidth = rim;
      context.stroke();
    } else context.fill();
  }

  /**
   * Part of a ring, clockwise from the top.
   * @param {Point} point @param {number} radius @param {number} rim @param {number} share From 0 to 1.
   */
  gauge(point, radius, rim, share) {
    const { context } = this;
    const at = this.camera.toScreen(point);
    if (!this.sees(at, at, radius + rim)) return;
    Object.assign(context, { lineWidth: rim, lineCap: 'butt' });
    context.beginPath();
    context.arc(at.x, at.y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    context.stroke();
  }

  /**
   * An outline with a corner at the top, or with `turned` a side.
   * @param {Point} point @param {number} radius To a corner.
   * @param {{corners: number, rim?: number, turned?: boolean}} style Without a rim it is filled.
   */
  polygon(point, radius, { corners, rim = 0, turned = false }) {
    const { context } = this;
    const at = this.camera.toScreen(point);
    if (!this.sees(at, at, radius + rim)) return;
    context.beginPath();
    for (let corner = 0; corner < corners; corner++) {
      const angle = 2 * Math.PI * (corner + turned / 2) / corners;
      context.lineTo(at.x + radius * Math.sin(angle), at.y - radius * Math.cos(angle));
    }
    context.closePath();
    if (rim) {
      context.lineWidth = rim;
      context.stroke();
    } else context.fill();
  }

  /**
   * On whole pixels, so that blocks side by side leave no seam.
   * @param {Point} point Its centre. @param {number} width @param {number} [height]
   * @param {number} [drop] How far below the point it is drawn.
   */
  block(point, width, height = width, drop = 0) {
    const at = this.camera.toScreen(point);
    if (!this.sees(at, at, Math.max(width, height))) return;
    const snap = (pixels) => Math.round(pixels + 0.001);
    const [left, top] = [snap(at.x - width / 2), snap(at.y + drop - height / 2)];
    this.context.fillRect(left, top, snap(at.x + width / 2) - left, snap(at.y + drop + height / 2) - top);
  }

  /**
   * @param {string} text @param {Point} point
   * @param {{size?: number, bold?: boolean, drop?: number, halo?: string}} style
   */
  text(text, point, { size = 12, bold = false, drop = 0, halo = '' }) {
    const { context } = this;
    const at = this.camera.toScreen(point);
    if (!this.sees(at, at, 100)) return;
    context.font = `${bold ? 700 : 400} ${Math.round(size)}px system-ui, Arial, sans-serif`;
    if (halo) {
      Object.assign(context, { strokeStyle: halo, lineWidth: 4 });
      context.strokeText(text, at.x, at.y + drop);
      context.strokeStyle = this.colour;
    }
    context.fillText(text, at.x, at.y + drop);
  }
}
