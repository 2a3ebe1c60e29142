// What follows a noun: "you control", "with flying", "that's attacking".
import type { Filter, Subject } from '../../../language/axes.ts';
import { listOf } from '../../../language/vocabulary.ts';
import { isClass, knownIn } from '../../discourse.ts';
import { convert, oneOf, only, prefer, table, unprinted } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { merge, singleFields } from '../../kit/data.ts';
import { list, or, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { constant, say, words } from '../../kit/template.ts';
import { article, aside, embedded, fixed, itself, relative, singular } from '../words/agreement.ts';
import { group, someDoer, something } from '../words/forward.ts';
import { cardName, keywordName } from '../words/lexicon.ts';
import { holding } from '../words/lookahead.ts';
import { knownDeed, lastDeed, mention, ownName, self } from '../words/mention.ts';
import { playerFact } from '../words/noun-forward.ts';
import { suffered } from './past.ts';
import { place } from './place.ts';
import { possession, someCounter } from './possession.ts';
import { attacked, defender, trait } from './quality.ts';

const FIELD_ORDER: readonly (keyof Filter)[] = [
  ...(['except_this', 'tapped', 'attacking', 'blocking', 'token', 'not', 'supertype', 'color', 'controller'] as const),
  ...(['owner', 'name', 'keyword', 'power', 'toughness', 'mana_value', 'counter', 'attachment'] as const),
];

/** One filter for each thing that the filter says. */
export function atomsOf(filter: Filter): Filter[] {
  // "Attacking" alone is an early adjective, and "attacking you" comes last.
  const order = FIELD_ORDER.filter((field) => field !== 'attacking' || typeof filter.attacking === 'boolean');
  return singleFields(filter, order).flatMap((atom) => (atom.not ? listOf(atom.not).map((not) => ({ not })) : [atom]));
}

export function conjoin(atoms: readonly Filter[]): Filter | undefined {
  return merge(atoms, (field, a, b) => (field === 'not' || field === 'subtype' ? [a, b].flat() : undefined));
}

/** Several fields after one word: "with flying and power 2 or less". */
function conjoined(atom: Phrase<Filter>): Phrase<Filter> {
  return convert<readonly Filter[], Filter>(list(atom), { read: conjoin, print: atomsOf });
}

const holder = oneOf(someDoer);

function relation(plain: string, third: string): Phrase<'opponent' | Subject> {
  return oneOf<'opponent' | Subject>(
    prefer((_, { hints }) => hints.collective === true, words(`your opponents ${plain}`, 'opponent')),
    words(`an opponent ${third}`, 'opponent'),
    holding(`${plain} ${third}`, embedded(say`${holder} ${fixed(`<${third}|${plain}>`)}`.same())),
  );
}

const nameOf: Phrase<string> = oneOf(
  convert<null, string>(
    say`${ownName}`.is(() => null),
    { read: (_, { voice }) => voice.name, print: () => null },
  ),
  prefer((name) => name !== 'chosen', cardName),
);

const choseCardType = (context: Context): boolean => knownIn(context).some((known) => known.choseCardType);
/** An object remembers one choice, and not one for each player. */
const isOneChoice = ({ actor }: Context): boolean => !isClass(actor);
const rival = aside(something);

export const modifier: Phrase<Filter> = oneOf<Filter>(
  say`whose controller ${singular(playerFact)}`.is((fact) => ({
    controller: { those: { class: 'player' }, if: fact },
  })),
  say`${relation('control', 'controls')}`.is((controller) => ({ controller })),
  say`${relation('cast', 'casts')}`.is((controller) => ({ controller, zone: 'stack' })),
  say`${relation('own', 'owns')}`.is((owner) => ({ owner })),
  words('from anywhere other than your hand', { not: { history: 'was_cast_from_hand' } }),
  words("you don't control", { not: { controller: 'you' } }),
  words("you don't own", { not: { owner: 'you' } }),
  words("you control but don't own", { controller: 'you', not: { owner: 'you' } }),
  words("you own but don't control", { owner: 'you', not: { controller: 'you' } }),
  words('you both own and control', { owner: 'you', controller: 'you' }),
  words('of the chosen color', { color: 'chosen' }),
  only(choseCardType, words('of the chosen type', { chosen_card_type: true })),
  only((context) => !choseCardType(context), words('of the chosen type', { subtype: 'chosen' })),
  words('of the chosen creature type', { subtype: 'chosen' }),
  words('of the chosen card type', { chosen_card_type: true }),
  say`named ${nameOf}`.is((name) => ({ name })),
  say`not named ${nameOf}`.is((name) => ({ not: { name } })),
  say`without ${keywordName}`.is((keyword) => ({ not: { keyword } })),
  say`without ${article} ${someCounter} counter(s) on ${itself}`.is((counter) => ({ not: { counter } })),
  say`other than ${self}`.is(() => ({ except_this: true })),
  say`other than ${prefer((other) => other !== 'this', embedded(something))}`.is((is) => ({ not: { is } })),
  say`attached to ${oneOf(rival, unprinted(aside(group)))}`.is((attached_to) => ({ attached_to })),
  say`attacking ${attacked(defender)}`.is((attacking) => ({ attacking })),
  say`blocking or blocked by ${rival}`.is((other) => ({ blocking_or_blocked_by: other })),
  say`blocking ${rival}`.is((other) => ({ blocking: true, blocking_or_blocked_by: other })),
  say`blocked by ${rival}`.is((other) => ({ attacking: true, blocking_or_blocked_by: other })),
  say`exiled with ${self}`.is(() => ({ zone: 'exile', exiled_with_this: true })),
  prefer<Filter>(
    ({ underwent }) => underwent?.source !== undefined,
    say`${suffered}`.is((underwent) => ({ underwent })),
  ),
);

/** Words that the printer has others for. */
const variant: Phrase<Filter> = unprinted(
  oneOf<Filter>(
    words('on the battlefield', {}),
    say`cast from ${table({ was_cast_from_graveyard: 'a graveyard', was_cast_from_exile: 'exile' })}`.is((history) => ({
      history,
    })),
    words('you own and control', { owner: 'you', controller: 'you' }),
    words('you neither own nor control', { not: [{ owner: 'you' }, { controller: 'you' }] }),
    only((context) => !choseCardType(context), only(isOneChoice, words('of that type', { subtype: 'chosen' }))),
    only(choseCardType, words('of that type', { chosen_card_type: true })),
    only(isOneChoice, words('of that color', { color: 'chosen' })),
    only(isOneChoice, words('with that name', { name: 'chosen' })),
    say`exiled with ${constant(mention('object'), 'this')}`.is(() => ({ zone: 'exile', exiled_with_this: true })),
    say`put into [a|their|your] graveyard ${lastDeed('this way', 'milled')}`.is((among) => ({
      among,
      is: { class: { type: 'any', zone: 'graveyard' } },
    })),
    words('you already control', { controller: 'you' }),
    say`controlled by ${rival}`.is((controller) => ({ controller })),
    words('you controlled', { controller: 'you' }),
    words('[an opponent|your opponents] controlled', { controller: 'opponent' }),
    holding(
      'way time',
      say`${knownDeed}`.is((among) => ({ among })),
    ),
    holding(
      'blocking',
      say`${rival} is blocking`.is((other) => ({ attacking: true, blocking_or_blocked_by: other })),
    ),
    say`without ${keywordName} or ${keywordName}`.is((a, b) => ({ not: [{ keyword: a }, { keyword: b }] })),
  ),
);

export const eitherPossession = say`with ${several(possession, or)}`.is((any_of) => ({ any_of }));

export const anyModifier: Phrase<Filter> = oneOf(
  modifier,
  place,
  say`with ${conjoined(possession)}`.same(),
  eitherPossession,
  say`that ${relative(conjoined(trait))}`.same(),
  variant,
);
