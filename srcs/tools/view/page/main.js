// Opens the run that is in the page.
import { bindControls } from './controls.js';
import { drawAction } from './draw_action.js';
import { drawGround } from './draw_ground.js';
import { element } from './elements.js';
import { bindGestures } from './gestures.js';
import { Network } from './network.js';
import { drawNetworkGround, drawNetworkLoads } from './network_draw.js';
import { NetworkPanel } from './network_panel.js';
import { NetworkScene } from './network_scene.js';
import { Panel } from './panel.js';
import { Player } from './player.js';
import { Run } from './run.js';
import { Scene } from './scene.js';
import { Theme } from './theme.js';
import { Viewer } from './viewer.js';

/**
 * A network is shown by its loads, and any other colony by its ants.
 * @param {RunData} data @param {Theme} theme @param {MediaQueryList} reducedMotion @returns {Viewer}
 */
function viewerOf(data, theme, reducedMotion) {
  const scene = data.network ? new NetworkScene(new Network(data), theme) : new Scene(new Run(data), theme);
  const display = data.network
    ? { drawGround: drawNetworkGround, drawAction: drawNetworkLoads, Panel: NetworkPanel }
    : { drawGround, drawAction, Panel };
  return new Viewer(scene, new Player(scene.run.turns, reducedMotion), display);
}

function main() {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const theme = new Theme(prefersDark.matches);
  const viewer = viewerOf(JSON.parse(element('run').textContent), theme, reducedMotion);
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
