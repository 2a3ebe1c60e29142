// What "other" and "another" set a noun apart from.
import type { Filter, Subject } from '../language/axes.ts';
import { isRecord } from '../language/nodes.ts';
import { describeSelection, isClass, isEffect, isTarget, knownIn, laterName } from './discourse.ts';
import type { Context } from './kit/context.ts';
import { sameValue } from './kit/data.ts';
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
  // The subject of the clause is a rival even where "it" cannot point at it, unless it has been moved away.
  const isInView = (known: Known): boolean =>
    known.ways.includes('pronoun') ||
    (!known.wasPermanent && sameValue(known.subject, laterName(context.doer.subject)));
  return knownIn(context)
    .filter((known) => known.kind !== 'player' && isInView(known) && known.subject !== 'this')
    .filter((known) => (known.zone === zone && !known.gone) || (known.gone && zone === 'graveyard'))
    .filter((known) => zone !== 'battlefield' || overlaps(known, filter));
}

function couldBeThis(filter: Filter, context: Context): boolean {
  const { voice, landed, floating } = context;
  const { zone } = describeSelection(filter, context);
  if (zone === 'stack') return voice.kind === 'spell' || landed.zone === 'stack' || floating.zone === 'stack';
  // A card has only its printed types.
  if (zone !== 'battlefield')
    return ['creature', 'permanent'].includes(voice.kind) || kindsOf(filter).some((kind) => kind !== 'creature');
  if (voice.kind === 'spell') return false;
  // Any other permanent may be of more types than its voice shows, or become so.
  const isAttachment = voice.kind !== 'creature' && voice.subtypes.some((word) => /^(Aura|Equipment)$/.test(word));
  return !isAttachment || kindsOf(filter).some((kind) => kind === 'permanent' || kind === voice.kind);
}

function isChoice(known: Known): known is Known & { readonly subject: { readonly ref: string } } {
  return isEffect(known) && known.participle === 'chosen';
}

const NOT_THIS: Filter = { except_this: true };

/** What "other" adds to the filter. Undefined where English leaves it in doubt. */
export function otherness(filter: Filter, context: Context): Filter | undefined {
  const rivals = rivalsOf(filter, context);
  const [latest] = rivals;
  // A card is followed to the graveyard only by the effect that put it there.
  if (latest?.gone)
    return isRecord(latest.subject) && 'ref' in latest.subject ? { not: { among: latest.subject.ref } } : undefined;
  const { subject } = context.doer;
  const doer = isClass(subject) ? 'each' : subject;
  if (latest && doer !== 'this' && isChoice(latest) && latest.plural) return { not: { among: latest.subject.ref } };
  const evident =
    filter.token && latest?.kind === 'token' ? latest : rivals.find((known) => sameValue(known.subject, doer));
  const isThis = couldBeThis(filter, context);
  if (!evident && isThis && (doer === 'this' || rivals.every((known) => known.plural))) return NOT_THIS;
  const rival = evident ?? (isThis ? undefined : latest);
  return rival && { not: { is: rival.subject } };
}

/** Targets are all chosen before any of them is destroyed or moved. */
function asChosen(known: Known): Known {
  return { ...known, gone: false, zone: known.wasPermanent ? 'battlefield' : known.zone };
}

/** Whether "another target" sets it apart from an earlier target (CR 115.3). */
export function followsTarget(filter: Filter, context: Context): boolean {
  return rivalsOf(filter, { ...context, referents: context.referents.filter(isTarget).map(asChosen) }).length > 0;
}

/** What "lesser" and "greater" compare with: the one object that is spoken of. */
export function yardstick(context: Context): Subject | undefined {
  const objects = knownIn(context).filter((known) => known.kind !== 'player' && known.ways.includes('pronoun'));
  const [only, second] = objects;
  return second === undefined && only?.plural === false ? only.subject : undefined;
}
