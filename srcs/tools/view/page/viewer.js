// Keeps the screen in step with the clock and the scene. It draws only when something has changed.
import { element, write } from './elements.js';
import { showFoul, showPick, showTooltip } from './overlays.js';
import { Pen } from './pen.js';
import { figure } from './wording.js';

/** A tab that was hidden takes up where it stopped. */
const LONGEST_FRAME_SECONDS = 0.25;

export class Viewer {
  /**
   * @param {Scene|NetworkScene} scene @param {Player} player
   * @param {{drawGround: Function, drawAction: Function, Panel: Function}} display For that kind of scene.
   */
  constructor(scene, player, display) {
    this.display = display;
    this.scene = scene;
    this.player = player;
    this.ground = new Pen(element('ground'), scene.camera);
    this.action = new Pen(element('action'), scene.camera);
    this.panel = new display.Panel(scene, (pick) => this.pick(pick));
    /** @type {?Point} */
    this.pointer = null;
    this.notice = '';
    this.frameAsked = false;
    this.lastFrame = 0;
  }

  /** @param {Pick} pick @param {string} [notice] Shown if the pick is empty. */
  pick(pick, notice = '') {
    this.scene.pick(pick);
    this.notice = notice;
    this.refresh();
  }

  resize() {
    const { camera, layout } = this.scene;
    const stage = element('stage');
    Object.assign(camera, { width: stage.clientWidth, height: stage.clientHeight, moved: true });
    if (camera.fitted) camera.fit(layout);
    this.refresh();
  }

  refresh() {
    if (this.frameAsked) return;
    this.frameAsked = true;
    this.lastFrame = performance.now();
    requestAnimationFrame((now) => this.frame(now));
  }

  /** @param {number} now In milliseconds. */
  frame(now) {
    this.player.advance(Math.min(Math.max(now - this.lastFrame, 0) / 1000, LONGEST_FRAME_SECONDS));
    this.lastFrame = now;
    this.frameAsked = this.player.moving;
    if (this.frameAsked) requestAnimationFrame((next) => this.frame(next));
    this.draw();
  }

  draw() {
    const { scene, player } = this;
    scene.seek(player.shownTime);
    if (scene.camera.moved) this.display.drawGround(this.ground, scene);
    scene.camera.moved = false;
    this.display.drawAction(this.action, scene);
    showFoul(scene);
    showPick(scene, this.notice);
    showTooltip(scene, this.pointer);
    this.panel.update();
    write('layout', scene.layout.name);
    write('clock', `Turn ${figure(scene.position.turn)} of ${figure(player.turns)}`);
    element('play').setAttribute('aria-label', player.playing ? 'Pause' : 'Play');
    element('scrubber').value = scene.position.turn;
  }
}
