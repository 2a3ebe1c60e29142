import { describe, expect, it } from 'vitest';
import {
  BLOOD_DART,
  creature,
  EBB_AND_FLARE,
  ECHO_SPARK,
  GLADE_WARDEN,
  HIDDEN_HYDRA,
  RALLIED_WURM,
  ROAMING_GIANT,
  SURGE_BOLT,
  SWORN_OX,
  spell,
  TALE_OF_EMBERS,
  WAR_WAGON,
} from '../../../tests/support/mechanic-cards.ts';
import { bundledCatalog } from '../../catalog/lookup.ts';
import { type Answer, entryFor, Game, PASS, type PlacedObject, type Position } from '../../engine/index.ts';
import type { Ability, Keyword } from '../../language/ability.ts';
import type { CardDefinition } from '../../language/card.ts';
import { tokenOf } from '../../language/tokens.ts';
import {
  CASTING_KEYWORDS,
  COST_KEYWORDS,
  NUMBER_KEYWORDS,
  PLAIN_KEYWORDS,
  type Zone,
} from '../../language/vocabulary.ts';
import { explanationOf, isUnfamiliar } from '../glossary.ts';
import { narrate } from '../narrate.ts';
import { decisionSchema } from '../wire/decision.ts';
import { viewSchema } from '../wire/view.ts';
import { presentDecision } from './decision.ts';
import { presentView } from './view.ts';

const catalog = bundledCatalog();
const PACING = { stops: { mine: [], theirs: [] }, fullControl: false };

type Card = string | CardDefinition | Omit<PlacedObject, 'zone' | 'owner'>;
type Side = Partial<Record<Zone, readonly Card[]>>;

function times(count: number, name: string): string[] {
  return Array.from({ length: count }, () => name);
}

/** Ada's first main phase, as she is shown it. */
function table(own: Side, bens: Side = {}, more: Partial<Position> = {}) {
  const objects = [own, bens].flatMap((side, owner) =>
    Object.entries({ library: times(5, 'Plains'), ...side }).flatMap(([zone, cards]) =>
      cards.map((card) => ({
        ...(typeof card === 'string'
          ? { what: { card: catalog.get(card) } }
          : 'what' in card
            ? card
            : { what: { card } }),
        zone,
        owner,
      })),
    ),
  );
  const game = Game.fromPosition({ seed: 1, players: [{}, {}], active: 0, step: 'main1', log: true, objects, ...more });
  const voice = (viewer: number) => ({ viewer, names: ['Ada', 'Ben'], unnumbered: true });
  const view = (seat = 0) => viewSchema.parse(presentView(game.view(seat), voice(seat), catalog.find));
  const decision = () =>
    decisionSchema.parse(presentDecision(game.decision, { game, view: game.view(0), voice: voice(0), pacing: PACING }));
  const object = (name: string, seat = 0) =>
    Object.values(view(seat).objects).find((each) => each.name === name && !each.departed);
  const answer = (...answers: Answer[]) => {
    for (const each of answers) expect(game.answer(each)).toEqual({ ok: true });
  };
  const offers = (name: string) => decision().offers.filter((offer) => offer.object === object(name).id);
  return {
    view,
    decision,
    object,
    answer,
    offers,
    use: (name: string) => answer(offers(name)[0].answer),
    log: (seat = 0) =>
      narrate(
        game.takeLog().map((record) => entryFor(record, seat)),
        voice(seat),
      ).map(({ text }) => text),
  };
}

const AT_BEN: Answer = { kind: 'select', picks: [[1]] };

describe('the ways to play a card', () => {
  it.each([
    [SURGE_BOLT, ['Not kicked: {R}', 'Kicked: {2}{R}']],
    [ROAMING_GIANT, ['Roaming Giant: {2}{R}', 'Hurl Boulder (Adventure): {1}{R}']],
    [EBB_AND_FLARE, ['Ebb: {1}{U}', 'Flare: {1}{R}']],
    [BLOOD_DART, ['For its mana cost: {R}', 'With 2 life for {R/P}: Pay 2 life']],
    [
      creature('Lurker', '{R}', 1, 1, { kind: 'morph', cost: { mana: '{R}' } }),
      ['For its mana cost: {R}', 'Face down: {3}'],
    ],
  ])('are named with their costs: %#', (card, labels) => {
    const ada = table({ battlefield: ['Island', ...times(3, 'Mountain')], hand: [card] });
    ada.use(card.name);
    expect(ada.decision().options.map(({ label }) => label)).toEqual(labels);
  });

  it.each<[Side, string, string, boolean]>([
    [{ hand: [ECHO_SPARK] }, 'Echo Spark', 'Cast Echo Spark', false],
    [{ graveyard: [ECHO_SPARK] }, 'Echo Spark', 'Cast Echo Spark with flashback: {1}{R}', true],
    [{ hand: [HIDDEN_HYDRA] }, 'Hidden Hydra', 'Cast Hidden Hydra face down: {3}', true],
    [{ hand: [EBB_AND_FLARE] }, 'Ebb', 'Cast Flare: {1}{R}', true],
    [{ hand: [GLADE_WARDEN] }, 'Glade Warden', 'Play Warded Glade', true],
  ])('are named beforehand when there is only an unusual one: %#', (side, name, label, isUnusual) => {
    expect(table({ battlefield: times(3, 'Mountain'), ...side }).offers(name)).toMatchObject([{ label, isUnusual }]);
  });

  it('say that a Treasure would be sacrificed', () => {
    const ada = table({ battlefield: [{ what: { token: tokenOf('Treasure') } }], hand: ['Shock'] });
    expect(ada.offers('Shock')).toMatchObject([
      { label: 'Cast Shock (sacrifices Treasure)', sacrifices: [ada.object('Treasure').id], isUnusual: true },
    ]);
  });

  it('are explained for a card in a graveyard or in exile that cannot be paid for', () => {
    const ada = table({ battlefield: times(2, 'Mountain'), hand: [ROAMING_GIANT], graveyard: [ECHO_SPARK, 'Shock'] });
    ada.use('Roaming Giant');
    ada.answer(AT_BEN, PASS, PASS);
    const { whyNot } = ada.decision();
    expect(
      ['Roaming Giant', 'Echo Spark', 'Shock'].map((name) => [ada.object(name).inReach, whyNot[ada.object(name).id]]),
    ).toEqual([
      [true, 'You do not have the mana for it.'],
      [true, 'You do not have the mana for it.'],
      [false, undefined],
    ]);
  });
});

describe('questions', () => {
  it('give the power that a crew needs', () => {
    const ada = table({ battlefield: [WAR_WAGON, ...times(3, 'Walking Corpse')] });
    ada.use('War Wagon');
    expect(ada.decision()).toMatchObject({
      prompt: 'Tap creatures with total power 3 or more to pay for War Wagon',
      totalPower: 3,
    });
  });

  it('say how creatures help to pay', () => {
    const ada = table({ battlefield: [...times(3, 'Forest'), ...times(2, 'Walking Corpse')], hand: [RALLIED_WURM] });
    ada.use('Rallied Wurm');
    expect(ada.decision().prompt).toBe('Tap 1 to 2 creatures to help pay for Rallied Wurm');
  });

  it('name each counter that can be removed', () => {
    const counters = [
      { counter: '+1/+1', count: 1 },
      { counter: 'stun', count: 1 },
    ];
    const purge = spell('Purge', '{R}', [
      { do: 'remove_counters', subject: { target: { type: 'creature' } }, amount: 1 },
    ]);
    const ada = table({ battlefield: ['Mountain', { what: { card: RALLIED_WURM }, counters }], hand: [purge] });
    ada.use('Purge');
    ada.answer(PASS, PASS);
    expect(ada.decision().options.map(({ label }) => label)).toEqual([
      '+1/+1 counter on Rallied Wurm',
      'Stun counter on Rallied Wurm',
    ]);
  });

  it('say whom an attacker cannot attack', () => {
    const ada = table({ battlefield: [SWORN_OX] }, { battlefield: ['Vivien Reid'] }, { step: 'begin_combat' });
    ada.answer(PASS, PASS);
    const { id } = ada.object('Sworn Ox');
    expect(ada.decision()).toMatchObject({
      attackers: [{ id, barred: [1] }],
      whyNot: { [id]: 'It cannot attack Ben.' },
    });
  });

  it('offer 15,000 names in under a megabyte, those in sight first', () => {
    const pool = Array.from({ length: 15_000 }, (_, index) => creature(`An Invented Name ${index}`, '{1}', 1, 1));
    const needle = spell('Needle', '{R}', [{ do: 'choose', value: { name: { type: 'any' } } }]);
    const ada = table({ battlefield: ['Mountain'], hand: [needle] }, {}, { cardPool: () => pool });
    ada.use('Needle');
    ada.answer(PASS, PASS);
    const decision = ada.decision();
    expect(decision.options.slice(0, 3).map(({ label }) => label)).toEqual([
      'Mountain',
      'Needle',
      'An Invented Name 0',
    ]);
    expect(JSON.stringify(decision).length).toBeLessThan(2 ** 20);
  });
});

describe('objects', () => {
  it('that are face down show their card, and the way to turn it up, to their controller alone', () => {
    const ada = table({ battlefield: times(5, 'Forest'), hand: [HIDDEN_HYDRA] });
    ada.use('Hidden Hydra');
    ada.answer(PASS, PASS);
    expect(ada.object('')).toMatchObject({
      layout: 'face_down',
      back: { name: 'Hidden Hydra' },
      glossary: [{ keyword: 'Morph' }],
    });
    expect(ada.offers('')).toMatchObject([{ label: 'Turn face up: {1}{G}' }]);
    expect(JSON.stringify(ada.view(1))).not.toMatch(/Hydra|morph/i);
    expect(ada.log(1)).toEqual(['Ada casts a face-down spell.', 'A face-down permanent enters the battlefield.']);
    ada.use('');
    expect(ada.log(1)).toEqual(['Hidden Hydra is turned face up.']);
  });

  it('carry marks for what their text does not show', () => {
    const ada = table({
      battlefield: [
        ...times(3, 'Mountain'),
        { what: { card: TALE_OF_EMBERS }, counters: [{ counter: 'lore', count: 2 }] },
        creature('Shifter', '{1}', 1, 1, 'changeling'),
      ],
      hand: [SURGE_BOLT],
    });
    ada.use('Surge Bolt');
    ada.answer({ kind: 'option', values: ['kicker'] }, AT_BEN);
    expect(['Tale of Embers', 'Shifter', 'Surge Bolt'].map((name) => ada.object(name).marks)).toEqual([
      ['chapter II of III'],
      ['every creature type'],
      ['kicked'],
    ]);
    expect(ada.object('Surge Bolt').stack.sentence).toBe('You cast Surge Bolt (kicked), targeting Ben');
  });

  it('explain every keyword that is not in every set', () => {
    const cost = { mana: '{1}' };
    const keywords: Keyword[] = [
      ...PLAIN_KEYWORDS,
      ...[...CASTING_KEYWORDS, ...COST_KEYWORDS, 'flashback', 'cycling'].map((kind) => ({ kind, cost })),
      ...NUMBER_KEYWORDS.map((kind) => ({ kind, amount: 2 })),
      { kind: 'affinity', for: { type: 'artifact' } },
      { kind: 'landwalk', for: { type: 'land', subtype: 'Forest' } },
      { kind: 'protection', from: { color: 'red' } },
    ];
    const bearer = creature('Bearer', '{1}', 1, 1);
    expect(keywords.filter(isUnfamiliar).filter((keyword) => explanationOf(keyword, bearer) === null)).toEqual([]);
  });
});

describe('a card in exile', () => {
  it('names the permanent that holds it, to everyone', () => {
    const ada = table({ battlefield: times(3, 'Plains'), hand: ['Banishing Light'] }, { battlefield: ['Serra Angel'] });
    ada.use('Banishing Light');
    ada.answer(PASS, PASS, PASS, PASS);
    const exiled = { zone: 'exile', exiledWith: ada.object('Banishing Light').id };
    expect([ada.object('Serra Angel'), ada.object('Serra Angel', 1)]).toMatchObject([exiled, exiled]);
  });

  it.each([
    ['Scavenging Ooze', false],
    ['Hoarding Dragon', true],
  ])('is held by %s, which exiled it, only if that can still do something with it: %s', (name, isHeld) => {
    const card = { what: { card: catalog.get('Shock') }, exiledBy: { index: 5 } };
    const ada = table({ battlefield: [name], exile: [card] });
    expect(ada.object('Shock').exiledWith).toBe(isHeld ? ada.object(name).id : undefined);
  });
});

describe('the log', () => {
  it('says where a spell was cast from', () => {
    const ada = table({ battlefield: times(2, 'Mountain'), graveyard: [ECHO_SPARK] });
    ada.use('Echo Spark');
    ada.answer(AT_BEN);
    expect(ada.log()).toEqual(['You cast Echo Spark from the graveyard, targeting Ben.']);
  });

  it('tells an activation before its costs, and a search as one', () => {
    const ada = table({ battlefield: ['Evolving Wilds'], library: ['Forest', 'Shock'] });
    ada.use('Evolving Wilds');
    ada.answer(PASS, PASS);
    ada.answer({ kind: 'select', picks: [[ada.decision().groups[0].options[0]]] });
    expect(ada.log(1)).toEqual([
      'Ada activates Evolving Wilds.',
      'Ada sacrifices Evolving Wilds.',
      'Ada searches their library.',
      'Forest enters the battlefield from the library.',
      'Ada shuffles their library.',
    ]);
  });

  it('tells of a search that finds nothing, and names no card that stays hidden', () => {
    const empty = table({ battlefield: ['Evolving Wilds'], library: ['Shock'] });
    empty.use('Evolving Wilds');
    empty.answer(PASS, PASS);
    expect(empty.log()).toContain('You search your library and find nothing.');

    const ada = table({ battlefield: times(7, 'Swamp'), hand: ['Rune-Scarred Demon'], library: ['Shock'] });
    ada.use('Rune-Scarred Demon');
    ada.answer(PASS, PASS, PASS, PASS);
    expect(ada.log(1).slice(-3)).toEqual([
      'Ada searches their library.',
      'A card goes to hand from the library.',
      'Ada shuffles their library.',
    ]);
  });

  it.each([
    ['Walking Corpse', ['You cast Walking Corpse.', 'Walking Corpse enters the battlefield.']],
    ['Divination', ['You cast Divination.', 'Divination resolves.', 'You draw Plains ×2.']],
  ])('tells of %s alike, whether or not anyone stops while it is on the stack', (name, lines) => {
    const told = (stops: boolean) => {
      const ada = table({ battlefield: ['Swamp', 'Island', 'Island'], hand: [name] });
      ada.use(name);
      const before = stops ? ada.log() : [];
      ada.answer(PASS, PASS);
      return [...before, ...ada.log()];
    };
    expect([told(true), told(false)]).toEqual([lines, lines]);
  });

  it('tells of surveilling before what it does', () => {
    const ada = table({ battlefield: ['Mountain'], hand: [spell('Peek', '{R}', [{ do: 'surveil', amount: 1 }])] });
    ada.use('Peek');
    ada.answer(PASS, PASS);
    ada.answer({ kind: 'select', picks: [ada.decision().groups[0].options] });
    expect(ada.log(1).slice(2)).toEqual(['Ada surveils 1.', 'Plains is put into the graveyard from the library.']);
  });

  it('tells of cycling once', () => {
    const cycling: Ability = { kind: 'cycling', cost: { mana: '{1}' } };
    const ada = table({ battlefield: ['Mountain'], hand: [creature('Titan', '{9}', 6, 6, cycling)] });
    ada.use('Titan');
    expect(ada.log()).toEqual(['You cycle Titan.']);
  });
});
