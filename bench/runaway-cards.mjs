// Valid cards that would never let a game end by itself. Each is put onto the battlefield of `seat` at a sandbox.
const ENTERS = { event: 'move', to: 'battlefield', subject: 'this' };
const CREATURES = { per: { type: 'creature' } };
const OOZE = { types: ['creature'], subtypes: ['Ooze'], power: 0, toughness: 1 };
const GAIN = { do: 'gain_life', amount: 1 };
const IMMORTAL = { kind: 'static', subject: { class: 'player' }, change: { rules: [{ rule: 'cant_lose' }] } };

const when = (event, ...effects) => ({ kind: 'triggered', when: event, effects });
const oozes = (amount, abilities) => ({ do: 'create', token: { ...OOZE, abilities }, amount });
const nested = (depth) => (depth === 0 ? 1 : { per: { type: 'creature', power: { min: nested(depth - 1) } } });
const anthem = (change) => ({ kind: 'static', subject: { class: { type: 'creature' } }, change });
const lifeLoop = (...more) => when([ENTERS, { event: 'gain_life' }], GAIN, ...more);
const EXTRA_TURNS = [IMMORTAL, when({ event: 'step', step: 'upkeep', player: 'you' }, { do: 'extra_turn' })];
const FREE = {
  kind: 'activated',
  cost: { mana: '{0}' },
  effects: [{ do: 'put_counters', subject: 'this', counter: '+1/+1', amount: 1 }],
};

const PING = {
  kind: 'activated',
  cost: { mana: '{1}', tap: true },
  effects: [{ do: 'tap', subject: { target: { type: 'creature' } } }],
};
const wordy = (index) =>
  when(
    { event: 'scry' },
    ...Array.from({ length: 5 }, (_, more) => ({ do: 'gain_life', amount: { ...nested(3), times: 2 + index + more } })),
  );

function runaway(title, seat, abilities, body = { types: ['enchantment'] }) {
  return {
    title,
    seat,
    card: JSON.parse(JSON.stringify({ version: 1, name: 'Runaway', cost: '{1}', ...body, abilities })),
  };
}

export const RUNAWAYS = {
  life: runaway('Gaining life triggers gaining life', 1, [lifeLoop()]),
  draw: runaway('A mandatory loop that changes nothing', 1, [
    when([ENTERS, { event: 'gain_life' }], GAIN, { do: 'lose_life', amount: 1 }),
  ]),
  doubling: runaway('Tokens double with each trigger', 1, [
    when([ENTERS, { event: 'gain_life' }], oozes(CREATURES), GAIN),
  ]),
  breeding: runaway('Each token triggers two more', 0, [
    when([ENTERS, { event: 'move', to: 'battlefield', subject: { class: { type: 'creature' } } }], oozes(2)),
  ]),
  repeat: runaway('A `repeat` without end', 0, [
    when(ENTERS, { do: 'repeat', effects: [GAIN], while: { amount: CREATURES, is: { min: 1 } } }),
  ]),
  counts: runaway('Counts within counts in a static ability', 0, [anthem({ toughness: nested(8) })]),
  turns: runaway('Extra turns without end, and nobody can lose', 1, EXTRA_TURNS),
  crowd: runaway('The loop of life, among 1,900 tokens', 1, [
    when(ENTERS, oozes(1900), GAIN),
    when({ event: 'gain_life' }, GAIN),
  ]),
  slow: runaway('The loop of life, with counts seven deep in each lap', 1, [
    lifeLoop({ do: 'gain_life', amount: nested(7) }),
  ]),
  lords: runaway('700 tokens, each of which strengthens all', 0, [
    when(ENTERS, oozes(700, [anthem({ toughness: 1 })])),
  ]),
  armies: runaway('200 attackers more for each player in each turn', 0, [
    IMMORTAL,
    when(
      { event: 'step', step: 'upkeep' },
      { ...oozes(200), token: { ...OOZE, power: 1, toughness: 3 }, who: { class: 'player' } },
    ),
  ]),
  offers: runaway('600 tokens more in each turn, each with an ability', 0, [
    when([ENTERS, { event: 'step', step: 'upkeep' }], oozes(600, [PING])),
  ]),
  wordy: runaway('The loop of life, on a card near the limit on printing', 0, [
    lifeLoop(),
    ...Array.from({ length: 10 }, (_, index) => wordy(index)),
  ]),
  free: runaway('A free ability', 1, [FREE], { ...OOZE, toughness: 2 }),
};
