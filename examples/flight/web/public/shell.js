import { Flight, LEVEL } from './session.js';
import { draw } from './view.js';

const SENTENCES = {
  stall: 'The aircraft stalled.',
  terrain: 'The aircraft hit the ground.',
  obstacle: 'The aircraft hit an obstacle.',
  'horizontal-limit': 'You left the flight area.',
  'altitude-limit': 'You climbed above the ceiling.',
  'repeated-violation': 'You broke the limits three times.',
  'corrupt-snapshot': 'The saved position is damaged, so the flight cannot be recovered.',
  'non-finite-state': 'The flight cannot be simulated from this start.',
};
const STICK = { ArrowUp: { pitch: -25 }, ArrowDown: { pitch: 30 }, ArrowLeft: { bank: -45 }, ArrowRight: { bank: 45 } };

const $ = (id) => document.getElementById(id);
const world = await (await fetch('/world.json')).json();
const held = new Set();
let flight;

function button(label, onClick) {
  return Object.assign(document.createElement('button'), { textContent: label, onclick: onClick });
}

function render() {
  const inHangar = !flight || flight.phase === 'exited';
  history.replaceState(null, '', inHangar ? '/hangar' : '/flight');
  $('hangar').hidden = !inHangar;
  $('cockpit').hidden = inHangar;
  $('panel').hidden = inHangar || flight.moving;
  $('actions').replaceChildren();
  if (flight?.phase === 'stopped') {
    $('message').textContent = SENTENCES[flight.outcome.reason];
    $('actions').append(...flight.offeredActions.map((action) => button(action, () => run(() => flight.act(action)))));
  } else if (flight?.phase === 'ready') {
    $('message').textContent = 'Ready when you are.';
    $('actions').append(button('Fly', () => run(() => flight.resume())));
  }
}

/** Makes a change, then flies until the flight stops. The frame rate decides when steps run, never what they do. */
function run(change) {
  change();
  render();
  let last = performance.now();
  let owed = 0;
  const frame = () => {
    const now = performance.now();
    owed += (Math.min(now - last, 250) / 1000) * (flight.launchRequest.timeScale ?? 1);
    last = now;
    const pilot = Object.assign({}, LEVEL, ...[...held].map((key) => STICK[key]));
    for (; owed >= world.timestep && flight.moving; owed -= world.timestep) flight.step(pilot);
    draw($('sky'), world, flight.aircraft);
    const { altitude, speed } = flight.aircraft;
    $('instruments').textContent = `${flight.sessionId} · ${altitude.toFixed(0)} m · ${speed.toFixed(0)} m/s`;
    if (flight.moving) requestAnimationFrame(frame);
    else render();
  };
  frame();
}

function launch(config) {
  run(() => {
    flight = new Flight(world, localStorage, config);
  });
}

addEventListener('keydown', ({ key }) => held.add(key));
addEventListener('keyup', ({ key }) => held.delete(key));
$('launch').onclick = () =>
  launch({ seed: Number($('seed').value), launchRequest: {}, initialState: { x: 0, y: 0, altitude: 400, speed: 60 } });
render();

// The shell's flight recorder, and a way to launch from a prepared start.
window.flight = {
  launch,
  isSettled: () => flight.phase === 'ready' || flight.phase === 'exited',
  trace: () => ({
    transitions: flight.transitions,
    outcome: flight.outcome,
    offeredActions: flight.offeredActions,
    actionResult: flight.actionResult,
    finalSessionId: flight.sessionId,
    finalRoute: location.pathname,
  }),
};
