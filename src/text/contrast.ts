// What "other" and "another" set a noun apart from.
import type { Filter, Subject } from '../language/axes.ts';
import { describeSelection, isTarget, knownIn } from './discourse.ts';
import type { Context } from './kit/context.ts';
import { isFields, sameValue } from './kit/data.ts';
import { type Known, kindsOf, PERMANENT_OR_PLAYER } from './sketch.ts';

function overlaps(known: Known, filter: Filter): boolean {
  const wanted = kindsOf(filter);
  const kinds = [known.kind, ...(known.nouns ?? [])].flatMap((noun) => noun.split(' or '));
  const isVague = known.kind === PERMANENT_OR_PLAYER || kinds.every((kind) => kind === 'permanent');
  return isVague || wanted.some((kind) => kind === 'permanent' || kinds.includes(kind));
}

/** The things that have been mentioned and that the filter could match, the latest first. */
function rivalsOf(filter: Filter, context: Context): Known[] {
  const { zone } = describeSelection(filter, context);
  return knownIn(context)
    .filter((known) => known.kind !== 'player' && known.ways.includes('pronoun') && known.subject !== 'this')
    .filter((known) => (known.gone ? zone === 'graveyard' : known.zone === zone))
    .filter((known) => zone !== 'battlefield' || overlaps(known, filter));
}

function couldBeThis(filter: Filter, context: Context): boolean {
  const { voice, landed, floating } = context;
  const { zone } = describeSelection(filter, context);
  if (zone === 'stack') return voice.kind === 'spell' || landed.zone === 'stack' || floating.zone === 'stack';
  if (zone !== 'battlefield') return true;
  if (voice.kind === 'spell') return false;
  // Any other permanent may be of more types than its voice shows, or become so.
  const isAttachment = voice.kind !== 'creature' && voice.subtypes.some((word) => /^(Aura|Equipment)$/.test(word));
  return !isAttachment || kindsOf(filter).some((kind) => kind === 'permanent' || kind === voice.kind);
}

/** Undefined where English leaves it in doubt. */
export function otherThan(filter: Filter, context: Context): Subject | undefined {
  const rivals = rivalsOf(filter, context);
  const { subject } = context.doer;
  const doer = isFields(subject) && 'class' in subject ? 'each' : subject;
  const acting = rivals.find((known) => sameValue(known.subject, doer));
  const isThis = couldBeThis(filter, context);
  if (!acting && isThis && (doer === 'this' || rivals.every((known) => known.plural))) return 'this';
  const rival = acting ?? (isThis ? undefined : rivals[0]);
  return rival?.gone ? undefined : rival?.subject;
}

/** Whether "another target" sets it apart from an earlier target (CR 115.3). */
export function followsTarget(filter: Filter, context: Context): boolean {
  return rivalsOf(filter, context).some(isTarget);
}

/** What "lesser" and "greater" compare with: the one object that is spoken of. */
export function yardstick(context: Context): Subject | undefined {
  const objects = knownIn(context).filter((known) => known.kind !== 'player' && known.ways.includes('pronoun'));
  const [only, second] = objects;
  return second === undefined && only?.plural === false ? only.subject : undefined;
}
