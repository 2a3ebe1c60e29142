// Effects in a row. What a condition or a choice governs stays in one sentence, so that its reach can be seen.
import type { Effect, Verb } from '../../../language/ability.ts';
import { isRecord } from '../../../language/nodes.ts';
import { targetsOf } from '../../../language/targets.ts';
import { laterName } from '../../discourse.ts';
import { oneOf, prefer, readAs } from '../../kit/choice.ts';
import { type Link, YOU } from '../../kit/context.ts';
import { contains, sameValue } from '../../kit/data.ts';
import { between, type Neighbours, series } from '../../kit/list.ts';
import type { Phrase, Wording } from '../../kit/phrase.ts';
import { after, henceforth } from '../../kit/scope.ts';
import { say } from '../../kit/template.ts';
import { settleReach, stepOf } from '../changes/reach.ts';
import { effect, run } from '../words/forward.ts';
import { clause } from './clause.ts';

const COMPOUND_VERBS: readonly Verb[] = [
  'may',
  'if',
  'for_each',
  'together',
  'reflexive',
  'delay',
  'replace',
  'flip',
  'where',
  'repeat',
];
const LIFE_AND_CARDS: readonly Verb[] = ['gain_life', 'lose_life', 'draw', 'discard'];

// One for each link, so that rules that open alike share their readings.
const OPENINGS = new Map<Link, Wording>();

/** Starts a clause afresh. */
export function opening(link: Link): Wording {
  const known = OPENINGS.get(link) ?? henceforth({ link, doer: YOU, infinitive: false, mood: 'present' });
  OPENINGS.set(link, known);
  return known;
}

function actorOf(said: Effect): unknown {
  return laterName(('who' in said && said.who) || 'you');
}

function subjectOf(said: Effect): unknown {
  return 'subject' in said && said.subject !== undefined ? laterName(said.subject) : undefined;
}

/** How Oracle joins two effects. It is only style: each link reads as "and then". */
function linkOf({ before, after }: Neighbours<Effect>): Link {
  if (COMPOUND_VERBS.includes(before.do) || COMPOUND_VERBS.includes(after.do)) return 'stop';
  const sameActor = sameValue(actorOf(before), actorOf(after));
  const bothMove = before.do === 'move' && after.do === 'move';
  if (after.do === 'shuffle' && sameActor) return 'then';
  if (before.do === 'search' && sameActor && after.do === 'move') return 'comma';
  if (sameActor && (after.do === 'discard' || after.do === 'sacrifice') && before.do !== 'choose') return 'then';
  if (bothMove && sameValue(subjectOf(before), subjectOf(after))) return 'then';
  if (bothMove && sameActor && before.to === 'hand' && isRecord(after.subject) && 'rest' in after.subject) return 'and';
  if (!sameActor && 'amount' in after && contains(after.amount, (node) => node === 'this_way')) return 'then';
  if (before.do === 'modify' && before.subject === 'this' && after.do === 'gain_life') return 'and';
  const areLifeAndCards = LIFE_AND_CARDS.includes(before.do) && LIFE_AND_CARDS.includes(after.do);
  return areLifeAndCards && (!sameActor || after.do === 'lose_life') ? 'and' : 'stop';
}

function wouldShareDuration({ before, after }: Neighbours<Effect>): boolean {
  if (before.do !== 'modify' || after.do !== 'modify') return false;
  return (before.until === 'indefinitely') !== (after.until === 'indefinitely');
}

/** Within one sentence. "Reveal it and put it..." would be one effect, so there it is "then". */
function inlineLinkOf(neighbours: Neighbours<Effect>): Link | null {
  if (COMPOUND_VERBS.includes(neighbours.before.do)) return null;
  const link = linkOf(neighbours);
  if (link !== 'stop') return link;
  return ['reveal', 'look', 'damage'].includes(neighbours.before.do) || wouldShareDuration(neighbours) ? 'then' : 'and';
}

function joiner(text: string, link: Link): Phrase<unknown> {
  const { print, read } = say`${between(text)} ${opening(link)}`.is(() => undefined);
  return { print: (_, context) => print(undefined, context), read };
}

const JOINERS: readonly (readonly [Link, Phrase<unknown>])[] = [
  ['and', joiner('and|, and', 'and')],
  ['then', joiner(', then', 'then')],
  ['comma', joiner(',', 'comma')],
];
const stop = joiner('.|. then', 'stop');

function linking(choose: (neighbours: Neighbours<Effect>) => Link | null, joiners: typeof JOINERS): Phrase<unknown> {
  return oneOf(
    ...joiners.map(([link, words]) => prefer<unknown>((pair) => isNeighbours(pair) && choose(pair) === link, words)),
  );
}

function isNeighbours(pair: unknown): pair is Neighbours<Effect> {
  return isRecord(pair) && 'before' in pair;
}

/** After counters are put on each of a class, "those creatures" includes any that could not get one. */
function wholeClass(said: Effect, index: number, all: readonly Effect[]): Effect {
  const before = all[index - 1];
  if (said.do !== 'modify' || said.change.rules || before?.do !== 'put_counters') return said;
  const { subject, as } = before;
  const isChanged = contains(
    subject,
    (node) => isRecord(node) && ['power', 'toughness', 'counter'].some((key) => key in node),
  );
  const isSame = sameValue(said.subject, { ref: as }) && typeof subject === 'object' && 'class' in subject;
  return isSame && !isChanged && targetsOf([before]).length === 0 ? { ...said, subject } : said;
}

/** "It can't be blocked this turn" belongs to the change before it, if that is of the same thing and lasts as long. */
function withRulesJoined(earlier: readonly Effect[], said: Effect): readonly Effect[] {
  const before = earlier.at(-1);
  if (said.do !== 'modify' || before?.do !== 'modify' || before.change.rules) return [...earlier, said];
  const { rules, ...others } = said.change;
  const isAlike =
    said.subject === 'this' && before.subject === 'this' && sameValue([before.until, others], [said.until, {}]);
  return isAlike ? [...earlier.slice(0, -1), { ...said, change: { ...before.change, rules } }] : [...earlier, said];
}

/** A series of effects, in which one phrase may stand for several. */
function effects(item: Phrase<Effect>, link: Phrase<unknown>): Phrase<readonly Effect[]> {
  const single = say`${item}`.is((one) => [one]);
  const steps = readAs(series(stepOf(oneOf<readonly Effect[]>(run, single)), link), (all) =>
    settleReach(all)?.map(wholeClass).reduce(withRulesJoined, []),
  );
  return { ...steps, print: series(item, link).print };
}

/** One sentence of these. */
export function sentenceOf(item: Phrase<Effect>): Phrase<readonly Effect[]> {
  return oneOf(effects(item, inlineLink));
}

const inlineLink: Phrase<unknown> = linking(inlineLinkOf, JOINERS);

/** After "may", the verbs stay in their base form. */
export const offeredLink: Phrase<unknown> = after(inlineLink, (context) => ({ ...context, infinitive: true }));

function hasReflexiveTail(said: Effect): boolean {
  return contains(
    said,
    (node) => isRecord(node) && ('when_done' in node || (node.do === 'reflexive' && !('ref' in node))),
    ['gain', 'abilities'],
  );
}

// "When you do" runs on through the sentences after it, until this ends it.
const eitherWay = prefer<unknown>(
  (pair) => isNeighbours(pair) && hasReflexiveTail(pair.before),
  joiner('. either way,', 'stop'),
);
const sentenceLink = linking(linkOf, [...JOINERS, ['stop', stop]]);

/** Sentences, less the last full stop. */
export const paragraph: Phrase<readonly Effect[]> = oneOf(effects(effect, oneOf(eitherWay, sentenceLink)));

/** Sentences that a reflexive trigger can take over. */
export const runOn: Phrase<readonly Effect[]> = oneOf(
  effects(
    effect,
    prefer<unknown>((pair) => isNeighbours(pair) && !hasReflexiveTail(pair.before), sentenceLink),
  ),
);

/** For a nesting that one sentence cannot hold. */
export const block: Phrase<readonly Effect[]> = say`do the following: “ ${opening('stop')} ${paragraph} . ”`.same();

const sentence = sentenceOf(effect);

/** Whether it speaks of a target that these declare or a value that they choose, or shuffles after their search. */
function hangsOn(said: readonly Effect[], before: readonly Effect[]): boolean {
  const names: readonly unknown[] = targetsOf(before).map(({ name }) => name);
  if (said[0]?.do === 'shuffle') return before.some((single) => single.do === 'search');
  const chooses = before.some((single) => single.do === 'choose' && single.value !== undefined);
  return contains(said, (node) => (isRecord(node) && names.includes(node.ref)) || (chooses && node === 'chosen'));
}

/** "If you do, create a token. It gains haste. Exile it at end of combat": with no token, nothing is delayed. */
function disposesOfTokens(later: readonly (readonly Effect[])[], before: readonly Effect[]): boolean {
  const names: readonly unknown[] = before.flatMap((single) => (single.do === 'create' ? (single.as ?? []) : []));
  const speaksOfThem = (said: Effect): boolean => contains(said, (node) => isRecord(node) && names.includes(node.ref));
  return later.at(-1)?.at(-1)?.do === 'delay' && later.flat().every(speaksOfThem);
}

/** "If you do, gain control of target creature. Untap it": a later sentence about its target is governed too. */
const continued: Phrase<readonly Effect[]> = {
  ...readAs(series(sentence, stop), ([first = [], ...later]) =>
    later.every((said) => hangsOn(said, first)) || disposesOfTokens(later, first)
      ? [first, ...later].flat()
      : undefined,
  ),
  print: sentence.print,
};

/** One sentence, which may end in a compound effect. */
export const branch: Phrase<readonly Effect[]> = say`${opening('stop')} ${oneOf(continued, block)}`.same();

/** One sentence of simple effects, so that an "otherwise" after it is not mistaken for an inner one's. */
export const closedBranch: Phrase<readonly Effect[]> =
  say`${opening('stop')} ${oneOf(sentenceOf(clause), block)}`.same();
