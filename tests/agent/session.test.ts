import { describe, expect, test } from 'vitest';
import { fromAgentSchema, toAgentSchema } from '../../src/agent/index.ts';
import { Session } from '../../src/agent/session.ts';
import { withHiddenCardsReplaced } from '../support/hidden-cards.ts';
import { dice, randomGame, wander } from '../support/wanderer.ts';

const sessionFor = (seat, settings = {}) =>
  new Session(seat, fromAgentSchema.parse({ type: 'ready', version: 1, forced: true, limit: 12, ...settings }));

function atDecisions(games, look) {
  let count = 0;
  for (let seed = 0; seed < games; seed++) {
    const { game, roll } = randomGame(seed);
    wander(game, roll, (answers) => {
      if (answers % (game.decision.kind === 'priority' ? 110 : 11) === 0) look(game, game.decision.seat, count++);
    });
  }
  expect(count).toBeGreaterThan(50);
}

/** All that an agent reads when it is asked, and then plays on in a fork of an imagined game. */
function transcript(game, seat, seed) {
  const talk = sessionFor(seat).decide(game);
  const roll = dice(seed);
  const read = [undefined, { type: 'imagine', seed }, { type: 'fork', world: 0 }].map((each) => talk.next(each).value);
  while (read.length < 12 && read.at(-1).answers.length > 0)
    read.push(talk.next({ type: 'step', world: 1, index: roll.below(read.at(-1).answers.length) }).value);
  return read;
}

test("nothing that an agent reads depends on hidden cards or on the game's seed, even when it looks ahead", () => {
  let sawOthers = 0;
  atDecisions(3, (game, seat, count) => {
    const other = withHiddenCardsReplaced(game, seat, dice(count));
    expect(JSON.stringify(other.view('referee'))).not.toBe(JSON.stringify(game.view('referee')));
    const read = transcript(game, seat, count);
    expect(JSON.stringify(transcript(other, seat, count))).toBe(JSON.stringify(read));
    sawOthers += read.filter(({ view }) => view.viewer !== seat).length;
  });
  expect(sawOthers).toBeGreaterThan(50);
});

test('a compact view fits the schema and loses nothing, and no card or face is sent twice', () => {
  const session = sessionFor(0);
  const [cards, faces] = [[], []];
  const isEmpty = (value) => value === null || value === false || value === 0 || value?.length === 0;
  const pruned = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => !isEmpty(value)));
  atDecisions(3, (game) => {
    const message = toAgentSchema.parse(JSON.parse(JSON.stringify(session.end(0, game))));
    cards.push(...(message.cards ?? []));
    faces.push(...(message.faces ?? []));
    const { objects, ...rest } = game.view(0);
    expect(message.view).toEqual({ ...rest, objects: expect.anything() });
    expect(Object.keys(message.view.objects)).toEqual(Object.keys(objects));
    for (const [id, { face, ...status }] of Object.entries(message.view.objects)) {
      const { card, text: _, ...written } = faces[face];
      const definition = cards[card] ?? null;
      const whole = { id: Number(id), owner: status.controller, ...written, ...status, definition };
      expect(pruned({ ...whole, card: definition?.name ?? null })).toEqual(pruned(objects[id]));
    }
  });
  for (const sent of [cards, faces]) expect(new Set(sent.map((each) => JSON.stringify(each))).size).toBe(sent.length);
});

describe('looking ahead', () => {
  function asked() {
    const { game } = randomGame(1);
    const session = sessionFor(game.decision.seat);
    const talk = session.decide(game);
    talk.next();
    return { game, session, say: (request) => talk.next(request).value };
  }

  test('changes neither the real game nor the world that was forked', () => {
    const { game, say } = asked();
    const before = game.save();
    const { view } = say({ type: 'imagine', seed: 1 });
    say({ type: 'fork', world: 0 });
    expect(say({ type: 'step', world: 1, answer: { kind: 'confirm', yes: true } }).view).not.toEqual(view);
    expect(say({ type: 'fork', world: 0 })).toMatchObject({ world: 2, view });
    expect(game.save()).toEqual(before);
  });

  test('a mistake is refused with its cause, and the agent goes on', () => {
    const { say } = asked();
    say({ type: 'imagine', seed: 1 });
    expect(say({ type: 'step', world: 0, index: 2 }).reason).toContain('indexes are 0 to 1');
    expect(say({ type: 'step', world: 0, answer: { kind: 'pass' } }).reason).toContain('of kind "confirm"');
    expect(say({ type: 'drop', world: 0 })).toEqual({ type: 'dropped', world: 0 });
    expect(say({ type: 'fork', world: 0 })).toEqual({ type: 'refused', reason: 'There is no world 0.' });
  });

  test('only so many worlds can be open', () => {
    const { say } = asked();
    say({ type: 'imagine', seed: 1 });
    for (let open = 1; open < 10_000; open++) say({ type: 'fork', world: 0 });
    expect(say({ type: 'fork', world: 0 }).reason).toContain('At most 10000 worlds');
    say({ type: 'drop', world: 1 });
    expect(say({ type: 'fork', world: 0 }).world).toBe(10_000);
  });
});
