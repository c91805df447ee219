// Buttons, keys and the search box.
import { placeOfFoul } from './draw_action.js';
import { append, element } from './elements.js';
import { SPEEDS } from './player.js';
import { savePicture } from './saving.js';
import { counted, figure } from './wording.js';

const ZOOM_STEP = 1.4;
const PAN_STEP = 60;

/** @param {Viewer} viewer */
function save({ scene }) {
  savePicture([element('ground'), element('action')], scene.theme.ground, `turn-${scene.position.turn}.png`);
}

/** @param {Scene} scene */
function toggleOptimal({ optimal, camera }) {
  if (!optimal) return;
  element('show-optimal').checked = optimal.isShown = !optimal.isShown;
  camera.moved = true;
}

/** @param {Viewer} viewer @returns {{id?: string, keys: string[], act: function(): void}[]} */
function commandsOf(viewer) {
  const { scene, player } = viewer;
  const { camera, theme } = scene;
  const unfollowed = (act) => () => {
    if (scene.picked.ant) viewer.pick({});
    act();
  };
  const shiftSpeed = (notches) => () => {
    player.shiftSpeed(notches);
    element('speed').value = player.speed;
  };
  const goToFoul = () => {
    player.jumpTo(player.turns);
    scene.seek(player.turns);
    element('stage').scrollIntoView({ block: 'nearest' });
    if (placeOfFoul(scene)) camera.closeIn(placeOfFoul(scene));
  };
  return [
    { id: 'play', keys: [' '], act: () => player.toggle() },
    { id: 'back', keys: ['ArrowLeft'], act: () => player.step(-1) },
    { id: 'forward', keys: ['ArrowRight'], act: () => player.step(1) },
    { keys: ['Home'], act: () => player.jumpTo(0) },
    { keys: ['End'], act: () => player.jumpTo(player.turns) },
    { keys: ['['], act: shiftSpeed(-1) },
    { keys: [']'], act: shiftSpeed(1) },
    { id: 'zoom-in', keys: ['+', '='], act: () => camera.zoom(ZOOM_STEP) },
    { id: 'zoom-out', keys: ['-'], act: () => camera.zoom(1 / ZOOM_STEP) },
    { id: 'fit', keys: ['f', 'F'], act: unfollowed(() => camera.fit(scene.layout)) },
    { keys: ['Shift+ArrowLeft'], act: unfollowed(() => camera.pan(PAN_STEP, 0)) },
    { keys: ['Shift+ArrowRight'], act: unfollowed(() => camera.pan(-PAN_STEP, 0)) },
    { keys: ['Shift+ArrowUp'], act: unfollowed(() => camera.pan(0, PAN_STEP)) },
    { keys: ['Shift+ArrowDown'], act: unfollowed(() => camera.pan(0, -PAN_STEP)) },
    { id: 'layout', keys: ['l', 'L'], act: () => scene.nextLayout() },
    { id: 'theme', keys: ['t', 'T'], act: () => { theme.choose(!theme.dark); viewer.resize(); } },
    { id: 'save', keys: ['s', 'S'], act: () => save(viewer) },
    { id: 'show-optimal', keys: ['o', 'O'], act: () => toggleOptimal(scene) },
    { id: 'show-foul', keys: [], act: unfollowed(goToFoul) },
    { keys: ['/'], act: () => element('search').select() },
    { keys: ['Escape'], act: () => { element('search').blur(); viewer.pick({}); } },
  ];
}

/** @param {KeyboardEvent} event @returns {boolean} Whether the browser or a control needs the key. */
function isTaken({ key, target, ctrlKey, metaKey, altKey }) {
  // Many keyboards type [ and ] with AltGr or Option.
  if (metaKey || ((ctrlKey || altKey) && !(altKey && '[]'.includes(key)))) return true;
  if (target.id === 'search') return key !== 'Escape';
  return key === ' ' && target.matches('button, summary, select, [type=checkbox]');
}

/** @param {Viewer} viewer */
function bindCommands(viewer) {
  const commands = commandsOf(viewer);
  const obey = (command) => {
    command.act();
    viewer.refresh();
  };
  for (const command of commands.filter(({ id }) => id)) {
    element(command.id).addEventListener('click', () => obey(command));
  }
  // A button that the mouse pressed gives up the focus, so that Space still plays and pauses.
  document.addEventListener('click', (event) => {
    if (event.detail > 0 && document.activeElement.matches('button, summary')) document.activeElement.blur();
  });
  document.addEventListener('keydown', (event) => {
    const key = event.shiftKey && event.key.startsWith('Arrow') ? `Shift+${event.key}` : event.key;
    const command = commands.find(({ keys }) => keys.includes(key));
    if (!command || isTaken(event)) return;
    event.preventDefault();
    obey(command);
  });
}

/** @param {Viewer} viewer */
function bindClock(viewer) {
  const { player } = viewer;
  const [scrubber, speed] = [element('scrubber'), element('speed')];
  element('clock').style.minWidth = `${7 + 2 * figure(player.turns).length}ch`;
  scrubber.max = player.turns;
  scrubber.addEventListener('input', () => {
    player.jumpTo(Number(scrubber.value));
    viewer.refresh();
  });
  for (const value of SPEEDS) append(speed, 'option', { value, textContent: `${counted(value, 'turn')}/s` });
  speed.value = player.speed;
  speed.addEventListener('change', () => { player.speed = Number(speed.value); });
}

/** @param {Viewer} viewer */
function bindSearch(viewer) {
  const { scene } = viewer;
  element('search-form').addEventListener('submit', (event) => {
    event.preventDefault();
    const text = element('search').value.trim();
    const found = text ? scene.find(text) : {};
    if (found.ant) scene.camera.closeIn(scene.placeOfAnt(found.ant));
    if (found.room !== undefined) scene.camera.closeIn(scene.layout.points[found.room]);
    const { room, ant } = scene.run.nouns;
    viewer.pick(found, text && `No such ${scene.run.network ? room : `${room} or ${ant}`}`);
  });
}

/** @param {Viewer} viewer */
export function bindControls(viewer) {
  bindCommands(viewer);
  bindClock(viewer);
  bindSearch(viewer);
}
