// Opens the run that is in the page.
import { bindControls } from './controls.js';
import { element } from './elements.js';
import { bindGestures } from './gestures.js';
import { Player } from './player.js';
import { Run } from './run.js';
import { Scene } from './scene.js';
import { Theme } from './theme.js';
import { Viewer } from './viewer.js';

function main() {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const run = new Run(JSON.parse(element('run').textContent));
  const theme = new Theme(prefersDark.matches);
  const viewer = new Viewer(new Scene(run, theme), new Player(run.turns, reducedMotion));
  bindControls(viewer);
  bindGestures(viewer);
  prefersDark.addEventListener('change', () => {
    theme.choose(prefersDark.matches);
    viewer.resize();
  });
  window.addEventListener('resize', () => viewer.resize());
  if (!reducedMotion.matches) viewer.player.toggle();
  viewer.resize();
}

main();
