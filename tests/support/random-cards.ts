// Random cards over the whole language. Most combinations are odd and many are invalid: the validator sorts them.
import fc from 'fast-check';
import type { Body } from '../../src/language/ability.ts';
import { DISTINCTIONS, HISTORIES, TRAITS } from '../../src/language/axes.ts';
import { type CardDefinition, LAYOUTS } from '../../src/language/card.ts';
import { EVENT_KINDS } from '../../src/language/event.ts';
import { EVENT_SHAPES } from '../../src/language/validate/event-shapes.ts';
import { validateCard } from '../../src/language/validate.ts';
import {
  CASTING_KEYWORDS,
  COLORS,
  COST_KEYWORDS,
  DESIGNATIONS,
  NUMBER_KEYWORDS,
  PAYMENTS,
  PLAIN_KEYWORDS,
  STEPS,
  TITLES,
  TOKEN_NAMES,
  ZONES,
} from '../../src/language/vocabulary.ts';

type Data = fc.Arbitrary<unknown>;
type Shape = Readonly<Record<string, Data>>;

const any = (...values: readonly unknown[]): Data => fc.constantFrom(...values);
const yes = any(true);
const truth = any(true, false);
const small = any(1, 2, 3);
const some = (item: Data, minLength = 1): Data => fc.array(item, { minLength, maxLength: minLength + 1 });
const distinct = (...values: readonly unknown[]): Data => fc.subarray([...values], { minLength: 1, maxLength: 2 });

/** All of the first fields, and up to `most` of the others. */
function shape(required: Shape, optional: Shape = {}, most = 2): Data {
  const entries = Object.entries(optional);
  return fc
    .subarray(entries, { maxLength: Math.min(most, entries.length) })
    .chain((picked) => fc.record({ ...required, ...Object.fromEntries(picked) }, { noNullPrototype: true }));
}

/** The first is the simplest, and the only one once the nesting is deep. */
function either(first: Data, ...others: readonly Data[]): Data {
  const weighted = [
    { arbitrary: first, weight: others.length },
    ...others.map((arbitrary) => ({ arbitrary, weight: 1 })),
  ];
  return fc.oneof({ maxDepth: 4, depthSize: 'max', depthIdentifier: 'axes' }, ...weighted);
}

const counter = any('+1/+1', '-1/-1', 'charge');
const name = any('first', 'target');
const trait = any(...TRAITS);
const color = any(...COLORS);

const { ability, effect } = fc.letrec<Record<string, unknown>>((tie) => {
  const [amount, filter, part, subject, player] = ['amount', 'filter', 'part', 'subject', 'player'].map(tie) as Data[];
  const [condition, change, arrival, pattern, effect, ability] = [
    'condition',
    'change',
    'arrival',
    'pattern',
    'effect',
    'ability',
  ].map(tie) as Data[];
  const bound = shape({}, { min: amount, max: amount, equals: amount, above: amount, below: amount });
  const characteristics = {
    supertype: any('legendary', 'basic', 'snow'),
    subtype: any('Elf', 'Aura', 'Forest', ['Elf', 'Warrior']),
    color: any(...COLORS, 'colorless', 'monocolored', 'multicolored'),
    keyword: any('flying', 'ward'),
    power: bound,
    toughness: bound,
    mana_value: bound,
    name: any('Test Bear', 'Other Card'),
    cost: any('{1}'),
  };
  const fields = {
    ...characteristics,
    ...{ controller: either(any('you', 'opponent'), player), owner: either(any('you', 'opponent'), player), counter },
    ...{
      token: truth,
      tapped: truth,
      attacking: fc.oneof(truth, player),
      blocking: truth,
      attachment: filter,
      except_this: yes,
    },
    ...{ history: any(...HISTORIES), not: fc.oneof(part, some(part, 2)), any_of: some(part, 2), targets: subject },
    ...{
      attached_to: subject,
      blocked: truth,
      blocking_or_blocked_by: subject,
      face_down: truth,
      commander: yes,
      is: subject,
    },
    ...{
      designation: any(...DESIGNATIONS),
      underwent: pattern,
      paid: any(...PAYMENTS),
      shares: shape({ trait, with: subject }),
    },
  };
  const type = any('creature', 'creature', 'artifact', 'land', 'permanent', 'any', ['artifact', 'creature']);
  const players = any('player', 'opponent');
  const selection = either(filter, players, fc.tuple(players, filter), any('any'));
  const quantity = either(any(2, 'any', { up_to: 1 }, { up_to: 3, at_least: 2 }), amount, shape({ up_to: amount }));
  const chosen = shape(
    { choose: selection },
    { count: quantity, by: either(any('random'), player), total_power: small },
  );
  const patient = fc.oneof(subject, subject, chosen, player);
  const times = { times: any(2, 3, -1) };
  const sources = shape({ type }, characteristics);
  const rule = fc.oneof(
    shape({
      rule: any(
        'must_attack',
        'must_block',
        'assigns_toughness',
        'doesnt_untap',
        'cant_be_destroyed',
        'cant_be_countered',
        'damage_cant_be_prevented',
        'cant_get_counters',
        'instant_timing',
        'cant_be_cast',
        'no_maximum_hand_size',
        'cant_gain_life',
        'may_stay_tapped',
        'cant_be_regenerated',
        'any_mana',
        'may_begin_on_battlefield',
        'any_number_in_deck',
        'cant_lose',
        'cant_win',
        'instant_loyalty',
      ),
    }),
    shape({ rule: any('cant_attack') }, { defenders: fc.oneof(player, subject) }),
    shape({ rule: any('cant_be_activated') }, { except_mana: yes }),
    shape({ rule: any('sees_top') }, { revealed: yes }),
    shape({ rule: any('cant_block') }, { attackers: filter }),
    shape({ rule: any('cant_be_blocked') }, { by: filter }),
    shape({ rule: any('blocker_count') }, { min: any(2), max: any(1, 3) }),
    shape({ rule: any('extra_blocks', 'extra_lands'), count: any(1, 2, 'any') }),
    shape({ rule: any('must_be_blocked'), by: any('any', 'all') }),
    shape({ rule: any('cant_be_targeted') }, { by: any('opponent'), from: sources }),
    shape({ rule: any('cant_be_attached'), by: sources }),
    shape({ rule: any('ignore_keyword'), keyword: any('defender', 'hexproof') }),
    shape(
      { rule: any('may_cast', 'may_play') },
      {
        free: yes,
        limit: any('once_each_turn', 'once_each_turn_per_type'),
        except_adventure: yes,
        later: yes,
        timing: any('sorcery'),
      },
    ),
    shape({ rule: any('cost_change'), generic: fc.oneof(any(-2), amount) }),
  );
  const listChange = (members: Data, more: Shape = {}): Data =>
    shape({}, { set: fc.oneof(members, members, any([])), add: members, remove: members, ...more });
  const abilities = some(either(any(...PLAIN_KEYWORDS), ability));
  const looks = {
    colors: distinct(...COLORS),
    subtypes: distinct('Elf', 'Warrior'),
    supertypes: any(['legendary']),
    abilities,
  };
  const body = (more: Shape): Data =>
    fc.oneof(
      shape(
        { types: any(['creature'], ['artifact', 'creature']), power: small, toughness: small },
        { ...looks, ...more },
      ),
      shape({ types: any(['artifact']), subtypes: any(['Clue']) }, { colors: looks.colors, abilities, ...more }),
    );
  const until = either(
    any('end_of_turn', 'end_of_combat', 'your_next_turn', 'source_leaves', 'indefinitely'),
    any('source_changes_control', 'source_untaps', 'end_of_your_next_turn'),
    shape({ next_untap_of: player }),
    shape({ next_turn_of: player }),
  );
  const to = any('library', 'hand', 'battlefield', 'graveyard', 'exile');
  const placing = { position: any('top', 'bottom', 'shuffled'), depth: any(2, 3), random_order: yes, reveal: yes };
  const effects = some(effect);
  const replacing = {
    ...{ if: condition, optional: yes, prevent: fc.oneof(any('all'), amount), amount, redirect: subject },
    ...{
      move: shape({ to }, placing),
      enters: arrival,
      regenerate: yes,
      unless: any({ do: 'lose_life', amount: 2 }),
      first: effects,
      instead: fc.oneof(any([]), effects),
    },
  };
  const act = (verbs: string, required: Shape = {}, optional: Shape = {}): Data =>
    shape({ do: any(...verbs.split(' ')), ...required }, { ...optional, who: player, as: any('first') });
  const simple = fc.oneof(
    act('gain_life lose_life set_life draw mill scry surveil', { amount }),
    act('shuffle extra_turn end_turn become_monarch win lose learn populate proliferate'),
    act('wish', { for: sources }),
    act('earthbend', { subject: patient, amount }),
    act('counter', { subject: patient, into: shape({ to }, placing) }),
    act('create', { token: any({ types: ['creature'], subtypes: ['Elf'] }), size: amount }, { amount }),
    act('extra_combat', {}, { then_main: yes }),
    act('investigate adapt bolster discover monstrosity', { amount }),
    act('amass', { subtype: any('Zombie'), amount }),
    act('connive explore regenerate turn_up', { subject: patient }),
    act('destroy', { subject: patient, no_regeneration: yes }),
    act('designate', { subject: patient, designation: any(...DESIGNATIONS) }),
    act('retarget', { subject: patient }, { must_change: yes }),
    act('sacrifice discard destroy counter tap untap transform reveal look', { subject: patient }),
    act('damage', { subject: patient, amount }, { source: subject, divided: yes }),
    act('put_counters', { subject: patient, amount }, { counter, divided: yes }),
    act('put_counters', { subject: patient, amount: any('as_many') }, { counter }),
    act('remove_counters', { subject: patient, amount: fc.oneof(any('all'), amount) }, { counter, from_among: yes }),
    act('move', { subject: patient, to }, { ...placing, until: any('source_leaves') }),
    act('move', { subject: patient, to: any('battlefield'), enters: arrival }),
    act('move', { subject: patient, to: any('library'), position: placing.position }, placing),
    act('modify', { subject: patient, change, until }),
    act('modify', { subject: patient, change: shape({ rules: some(rule) }), until }),
    act('attach', { subject: patient, to: subject }),
    act('fight exchange_control', { subject: patient }, { with: subject }),
    act('copy cast play', { subject: patient }, { new_targets: yes, free: yes, amount, paying: any({ mana: '{1}' }) }),
    act('search', { for: filter, as: any('first') }, { count: quantity, of: player }),
    act(
      'choose',
      {},
      {
        value: fc.oneof(
          any('color', 'creature_type'),
          shape({ name: filter }),
          any({ card_type: ['creature', 'land'] }),
        ),
        subject: patient,
      },
    ),
    act(
      'create',
      { token: fc.oneof(body({ name: any('Other Card') }), any(...TOKEN_NAMES)) },
      { amount, enters: arrival },
    ),
    act('create', { enters: shape({ copy: subject }, { tapped: yes, change, except: change }) }, { amount }),
    act('emblem', { abilities }),
    act(
      'add_mana',
      { mana: any('{G}', '{C}{C}', ['{R}', '{G}'], 'any_color', 'any_combination', 'chosen_color') },
      {
        amount,
        only_for: filter,
        only_abilities_of: filter,
        not_for: filter,
        until: any('end_of_turn', 'end_of_combat'),
      },
    ),
  );
  const cost = shape({}, { mana: any('{2}', '{X}{G}', '{2/W}{G/P}'), tap: yes, actions: some(simple) }, 3);
  const instructions = (fixed: Shape, optional: Shape): Data =>
    fc.oneof(
      { arbitrary: shape({ ...fixed, effects }, optional), weight: 5 },
      {
        arbitrary: shape({ ...fixed, modes: some(effects, 2) }, { ...optional, choose: quantity, new_modes: yes }),
        weight: 1,
      },
    );
  const zone = any('graveyard', 'hand', 'exile', 'library', 'stack', 'anywhere');
  const patternOf = (event: keyof typeof EVENT_SHAPES): Data => {
    const roles = EVENT_SHAPES[event];
    const details: Shape = {
      combat: truth,
      mana_ability: truth,
      counter,
      token: filter,
      designation: any(...DESIGNATIONS),
    };
    const one = fc.oneof(any('this'), shape({ class: selection }), subject);
    return shape(
      { event: any(event), ...(event === 'step' && { step: any(...STEPS) }) },
      {
        one_or_more: yes,
        nth: small,
        while: condition,
        ...(event === 'put_counters' && { reaches: small }),
        ...(roles.subject && { subject: one }),
        ...(roles.player && { player: either(any('you', 'opponent'), player) }),
        ...(roles.source && { source: one, source_controller: any('you', 'opponent'), by_effect: yes }),
        ...(roles.to && { from: any(...ZONES), to: any(...roles.to) }),
        ...Object.fromEntries(Object.entries(details).filter(([field]) => field === roles.detail)),
      },
      3,
    );
  };
  return {
    amount: either(
      small,
      shape({ per: filter }, { distinct: any(...DISTINCTIONS), ...times }),
      shape({ of: any('x', 'event') }, times),
      shape(
        {
          of: any(
            'life',
            'starting_life',
            'life_gained',
            'life_lost',
            'cards_drawn',
            'spells_cast',
            'life_lost_last_turn',
            'turns_begun',
          ),
          subject: player,
        },
        times,
      ),
      shape(
        {
          of: any('power', 'toughness', 'mana_value', 'colors', 'mana_spent', 'colors_spent'),
          subject,
        },
        { take: any('greatest', 'least'), ...times },
      ),
      shape({ of: any('times_paid'), paid: any(...PAYMENTS), subject }, times),
      shape({ of: any('counters'), subject }, { counter, ...times }),
      shape({ of: any('members'), subject: fc.oneof(subject, player) }, times),
      shape({ of: any('happened'), event: pattern }, { total: yes, before: subject, ...times }),
      shape({ of: any('most_alike'), trait, subject }, times),
      shape({ of: any('resolutions') }, times),
      shape({ of: any('devotion'), colors: looks.colors }, times),
      shape({ of: any('excess_damage'), ref: any('first') }, times),
      shape({ of: any('this_way'), ref: any('first') }, { matches: part, or_diverted: any(true), ...times }),
      shape({ of: any('half'), amount, round: any('up', 'down') }, times),
      shape({ of: any('sum'), amounts: some(amount, 2) }, times),
    ),
    filter: either(
      shape({ type }),
      shape({ type }, fields, 3),
      shape({ type, zone: any('graveyard', 'hand', 'library', 'exile', 'stack', 'anywhere') }, fields),
      shape({ type, zone: any('stack') }, { ability: any('activated', 'triggered', 'any'), single_target: yes }),
      shape({ type, zone: any('exile'), exiled_with_this: yes }, characteristics),
      shape({ type, among: any('first') }, characteristics),
      shape({ any_of: some(filter, 2) }, fields),
    ),
    part: either(shape({ type }), shape({ color }), shape({}, { type, ...fields })),
    player: either(
      any('you', { class: 'opponent' }, { class: 'player' }, { target: 'player', as: 'someone' }),
      any('each', 'event_player', 'defending_player', { ref: 'someone' }, { target: 'opponent', count: { up_to: 2 } }),
      shape({ controller_of: subject }),
      shape({ owner_of: subject }),
    ),
    subject: either(
      any('this', { target: { type: 'creature' } }, { class: { type: 'creature' } }),
      shape(
        { target: selection },
        { count: quantity, as: any('second'), for_each: players, other: yes, alike: trait, unlike: trait },
      ),
      shape({ those: fc.oneof(subject, player), if: condition }),
      shape({ class: selection }),
      any('each', 'event_subject', 'event_source', { rest: 'first' }),
      shape({ ref: name }),
      shape({ top: fc.oneof(amount, shape({ until: filter }), shape({ all_but: small })) }, { of: player }),
    ),
    condition: either(
      shape({ amount, is: bound }),
      shape({ subject, matches: part }),
      shape({ turn: any('you', 'opponent') }),
      shape({ step: fc.oneof(any(...STEPS), distinct(...STEPS)) }),
      shape({ title: any(...TITLES), who: player }),
      shape({ not: condition }),
      shape({ all_of: some(condition, 2) }),
      shape({ any_of: some(condition, 2) }),
    ),
    change: shape(
      {},
      {
        ...{ copy: subject, controller: player, power: fc.oneof(any(-1), amount), toughness: amount, switch: yes },
        ...{
          supertypes: listChange(any(['legendary'], ['snow'])),
          types: listChange(distinct('artifact', 'creature', 'land')),
        },
        ...{
          subtypes: listChange(looks.subtypes, { remove_all: any('land', 'creature'), add_all: any('creature') }),
          colors: listChange(looks.colors),
          name: any('Other Card'),
          no_cost: yes,
        },
        ...{ lose: fc.oneof(any('all_abilities'), distinct('flying', 'ward')), gain: abilities, rules: some(rule) },
        base: shape({}, { power: amount, toughness: amount }),
      },
      3,
    ),
    arrival: shape(
      {},
      {
        ...{
          tapped: yes,
          attacking: fc.oneof(yes, player),
          transformed: yes,
          controller: fc.oneof(any('owner'), player),
        },
        ...{
          counters: some(shape({ counter, amount })),
          copy: subject,
          face_down: body({}),
          change,
          attached_to: subject,
        },
      },
    ),
    pattern: fc.oneof(patternOf('move'), patternOf('damage'), fc.oneof(...EVENT_KINDS.map(patternOf))),
    effect: either(
      simple,
      shape(
        { do: any('may'), effects: fc.oneof(effects, any([{ do: 'pay', mana: '{1}' }])) },
        { who: player, if_done: effects, when_done: effects, otherwise: effects },
      ),
      shape({ do: any('if'), condition, effects }, { otherwise: effects }),
      shape({ do: any('either'), options: some(effects, 2) }, { who: player }),
      shape({ do: any('flip') }, { effects, otherwise: effects }),
      shape({ do: any('for_each'), subject: patient, effects }),
      shape({ do: any('together'), effects: some(simple, 2) }),
      shape({ do: any('reflexive'), effects }, { ref: any('first') }),
      shape({ do: any('where'), x: amount, effects }),
      shape({ do: any('repeat'), effects, while: condition }),
      shape({ do: any('delay'), when: pattern, effects, until }, { repeats: yes }),
      shape({ do: any('replace'), when: pattern, until }, { ...replacing, once: yes, shield: amount }),
    ),
    ability: fc.oneof(
      instructions(
        { kind: any('activated'), cost },
        { zone, timing: any('sorcery'), limit: any('once', 'once_each_turn'), discount: amount, only_if: condition },
      ),
      instructions(
        { kind: any('triggered'), when: either(pattern, some(pattern, 2), shape({ state: condition })) },
        { if: condition, zone, limit: any('once_each_turn') },
      ),
      shape({ kind: any('static'), subject: fc.oneof(subject, player), change }, { while: condition, zone }),
      shape({ kind: any('replacement'), when: pattern }, { ...replacing, zone }),
      fc.oneof(
        shape({ kind: any(...COST_KEYWORDS, ...CASTING_KEYWORDS), cost }),
        shape({ kind: any('cycling'), cost }, { for: sources }),
        shape({ kind: any(...NUMBER_KEYWORDS), amount: small }),
        shape({ kind: any('protection', 'hexproof'), from: sources }),
        shape({ kind: any('affinity', 'landwalk'), for: filter }),
        shape({ kind: any('additional_cost'), cost }, { or: some(cost), optional: yes, repeats: yes }),
        shape(
          { kind: any('alternative_cost') },
          { cost, with_mana_cost: yes, from: any('graveyard'), flash: yes, if: condition },
          4,
        ),
      ),
    ),
  };
});

const BEAR = { version: 1, name: 'Test Bear', cost: '{X}{G}', types: ['creature'], power: 2, toughness: 2 };
const paying = (effects: unknown): unknown => ({ kind: 'activated', cost: { mana: '{X}' }, effects });
const anyAbility = fc.oneof(ability as Data, some(effect as Data).map(paying));

/** The valid ones among so many random creatures, each with one ability. */
export function randomCards(seed: number, tries: number): CardDefinition[] {
  return fc
    .sample(anyAbility, { seed, numRuns: tries, unbiased: true })
    .flatMap((one) => validateCard(JSON.parse(JSON.stringify({ ...BEAR, abilities: [one] }))).definition ?? []);
}

const mana = any('{0}', '{1}{W}', '{X}{X}{R}', '{G/U}{B/P}', '{2/W}{C}');
const abilities = fc.tuple(anyAbility);
const effects = fc.tuple(effect as Data);
const stats = { power: any(0, 1, 3, -1), toughness: any(0, 1, 2, 4) };
const spell = fc.oneof(shape({ kind: any('spell'), effects }), shape({ kind: any('spell'), modes: some(effects, 2) }));
const after = (first: Data): Data => fc.tuple(first, abilities).map(([one, more]) => [one, ...(more as unknown[])]);
const enchant = shape({ kind: any('enchant'), what: any({ type: 'creature' }, { type: 'permanent' }, 'player') });
const loyal = shape({ kind: any('activated'), cost: shape({ loyalty: any(1, 0, -2) }), effects });
const chapters = fc.tuple(
  ...[[1], [2, 3]].map((each) => shape({ kind: any('chapter'), chapters: any(each), effects })),
);
/** An attachment speaks of its host where another card would speak of a class. */
const onHost = (list: Data): Data =>
  list.map((each) => JSON.parse(JSON.stringify(each).replaceAll('{"class":{"type":"creature"}}', '"attached"')));
const face = fc.oneof(
  shape(
    { types: any(['creature'], ['artifact', 'creature']), ...stats, abilities },
    { supertypes: any(['legendary']) },
  ),
  shape({ types: any(['instant'], ['sorcery']), abilities: fc.oneof(fc.tuple(spell), after(spell)) }),
  shape({ types: any(['artifact'], ['enchantment'], ['land']), abilities }),
  shape({ types: any(['enchantment']), subtypes: any(['Aura']), abilities: onHost(after(enchant)) }),
  shape({
    types: any(['artifact']),
    subtypes: any(['Equipment']),
    abilities: onHost(after(any({ kind: 'equip', cost: { mana: '{1}' } }))),
  }),
  shape({ types: any(['planeswalker']), loyalty: small, abilities: some(loyal) }),
  shape({ types: any(['enchantment']), subtypes: any(['Saga']), abilities: chapters }),
);
const named = (name: string): Data =>
  fc
    .tuple(face, mana)
    .map(([body, cost]) => ({ name, ...((body as Body).types[0] !== 'land' && { cost }), ...(body as Body) }));
const anyCard = fc.oneof(
  { arbitrary: named('Test Card'), weight: 4 },
  {
    arbitrary: fc
      .tuple(named('Test Card'), named('Other Card'), any(undefined, ...LAYOUTS))
      .map(([front, back, layout]) => ({ ...(front as Body), back, layout })),
    weight: 1,
  },
);

/** The valid ones among so many random cards of every type and layout. */
export function randomCardsOfAnyType(seed: number, tries: number): CardDefinition[] {
  return fc
    .sample(anyCard, { seed, numRuns: tries, unbiased: true })
    .flatMap((one) => validateCard({ version: 1, ...JSON.parse(JSON.stringify(one)) }).definition ?? []);
}
