// Numbers, rooms and ants in words.
import { TAKEOFF } from './run.js';

const MOST_MOVES_WRITTEN = 500;

/** @param {number} number @returns {string} */
export function figure(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** @param {number} number @param {string} noun @returns {string} */
export function counted(number, noun) {
  return `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;
}

/** @param {string} text @param {number} most @returns {string} */
export function shortened(text, most) {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/**
 * @param {string[]} names @param {string} text @param {Pick} picked
 * @returns {Pick} The room of that name, else the next after the picked one whose name holds the text.
 */
export function findRoom(names, text, picked) {
  if (names.includes(text)) return { room: names.indexOf(text) };
  const first = picked.room === undefined ? 0 : picked.room + 1;
  for (let step = 0; step < names.length; step++) {
    const room = (first + step) % names.length;
    if (names[room].toLowerCase().includes(text.toLowerCase())) return { room };
  }
  return {};
}

/** @param {Scene} scene @param {number} ant @returns {string} */
export function describeAnt({ run, position }, ant) {
  const where = run.zones && position.isInFlight(ant) ? 'in flight to' : 'in';
  return `${run.letter}${ant} is ${where} ${shortened(run.names[position.roomOfAnt(ant)], 200)}`;
}

/** @param {Scene} scene @param {number} link @returns {string[]} Its name, then what is known of it. */
export function describeLink({ run, position }, link) {
  const at = 2 * (link - run.rooms);
  const facts = [[at, at + 1].map((end) => shortened(run.names[run.tunnels[end]], 100)).join('-')];
  const leaving = position.departures.get(link) || 0;
  facts.push(`${figure(leaving)} of ${figure(run.zones.capacities[link])} leave next`);
  if (run.tolls[link]) facts.push(`toll ${figure(run.tolls[link])}`);
  return facts;
}

/** @param {Scene} scene @param {number} room @returns {string[]} Its name, then what is known of it. */
export function describeRoom({ run, position }, room) {
  const facts = [shortened(run.names[room], 200)];
  if (run.isTerminal(room)) {
    const role = room === run.start ? 'start' : 'end';
    facts.push(`the ${role}, with ${counted(position.antsIn(room), run.nouns.ant)}`);
  } else if (run.zones) {
    facts.push(`holds ${figure(position.antsIn(room))} of ${counted(run.zones.capacities[room], 'drone')}`);
  } else if (position.antsIn(room)) facts.push(`holds ${run.letter}${run.antOf[position.holder[room]]}`);
  if (run.placed.includes(room)) facts.push(`${run.letter}${run.placed.indexOf(room) + 1} begins here`);
  if (run.goals.includes(room)) facts.push('a goal');
  if (run.zones) facts.push(`${run.zones.kinds[room]} zone`);
  if (run.zones && run.zones.colours[room]) facts.push(`color ${shortened(run.zones.colours[room], 40)}`);
  facts.push(counted(new Set(run.neighbours[room]).size, run.nouns.tunnel));
  if (run.cycles[room]) {
    const state = run.isWalled(room, position.turn) ? 'walled' : 'open';
    facts.push(`${state}, cycle ${shortened(run.cycles[room], 40)}`);
  }
  if (run.tolls[room]) facts.push(`toll ${figure(run.tolls[room])}`);
  return facts;
}

/** @param {Run} run @param {number} turn From 1. @returns {string} Its moves, as a solver prints them. */
export function describeTurn(run, turn) {
  const [first, end] = [run.movesBy[turn - 1], run.movesBy[turn]];
  const words = Array.from({ length: Math.min(end - first, MOST_MOVES_WRITTEN) }, (_, at) => {
    const move = first + at;
    const rooms = run.phase[move] === TAKEOFF ? [run.from[move], run.to[move]] : [run.to[move]];
    const names = rooms.map((room) => shortened(run.names[room], 60));
    return [run.letter + run.antOf[run.mover[move]], ...names].join('-');
  });
  if (end - first > words.length) words.push(`and ${figure(end - first - words.length)} more`);
  return words.join(' ') || '#wait';
}
