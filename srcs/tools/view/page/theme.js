// Light or dark. The colours are in style.css; the canvases read them from there.
import { ROUTE_COLOURS } from './routes.js';

export class Theme {
  /** @param {boolean} dark */
  constructor(dark) {
    this.choose(dark);
  }

  /** @param {boolean} dark */
  choose(dark) {
    this.dark = dark;
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
    const style = getComputedStyle(document.documentElement);
    const colour = (name) => style.getPropertyValue(`--${name}`).trim();
    for (const name of ['ground', 'ink', 'muted', 'idle', 'wall', 'floor', 'shutter', 'foul', 'toll']) {
      this[name] = colour(name);
    }
    this.routes = Array.from({ length: ROUTE_COLOURS }, (_, index) => colour(`route-${index}`));
  }

  /** @param {number} index @returns {string} */
  route(index) {
    return this.routes[index % ROUTE_COLOURS];
  }

  /** @param {number} index @returns {string} Black or white, whichever reads better on that route. */
  onRoute(index) {
    const green = parseInt(this.route(index).slice(3, 5), 16);
    return this.dark || green > 0x78 ? '#000000' : '#ffffff';
  }
}
