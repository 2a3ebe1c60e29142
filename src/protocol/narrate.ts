import type { Limits, LogEntry, Mention, ObjectId, Outcome, Seat } from '../engine/index.ts';
import { capitalised } from '../input/wording.ts';
import { SENTENCES } from './sentences.ts';
import { seatDoes, type Voice } from './voice.ts';

interface Sentence {
  /** A `turn` is a heading for the events that follow it. */
  readonly kind: 'turn' | 'event';
  readonly text: string;
  /** Who acted, where someone did. */
  readonly seat: Seat | null;
}

const NEVER_MERGED: readonly LogEntry['kind'][] = [
  'mulligan',
  'resolve',
  'fizzle',
  'scry',
  'surveil',
  'emblem',
  'flip',
  'discover',
];

function idOf(mention: Mention | null): ObjectId | null {
  return mention !== null && 'id' in mention ? mention.id : null;
}

/** The spell or ability that this entry puts on the stack. */
function announced({ kind, subject, source }: LogEntry): ObjectId | null {
  if (kind === 'cast' || kind === 'copy' || kind === 'retarget') return idOf(subject);
  return kind === 'activate' || kind === 'trigger' ? idOf(source) : null;
}

function isNoise(entry: LogEntry): boolean {
  const { kind, manner, from, to, source, subject } = entry;
  if (SENTENCES[kind] === null || manner === 'mana' || manner === 'result') return true;
  // The untap step, attacking, and paying {T}.
  if (kind === 'tap' || kind === 'untap') return source === null || idOf(source) === idOf(subject);
  // Where a card that was found goes is told, with its name for those who may know it.
  if (kind === 'look') return entry.detail === 'found';
  if (kind !== 'move') return false;
  return to === 'stack' || from === 'nowhere' || to === 'nowhere' || (from === 'stack' && to === 'graveyard');
}

/** A permanent spell is told by its entering and an ability by what it does, so only other spells are said to resolve. */
function isToldByItsEffect({ kind, subject, detail }: LogEntry): boolean {
  return kind === 'resolve' && (subject?.kind === 'ability' || detail === 'permanent');
}

/** What the entries beside it make plain: the activation that is cycling, and an ability that taps its own source. */
function isImplied(entry: LogEntry, next: LogEntry | undefined): boolean {
  if (entry.kind === 'activate') return next?.kind === 'cycle';
  return entry.kind === 'tap' && entry.source?.kind === 'ability' && entry.source.name === nameIn(entry.subject);
}

/** Mana and {T} name no cause, or the permanent itself. Any other cost names the spell or ability that it is for. */
function paysFor(play: LogEntry, entry: LogEntry, before: LogEntry | undefined): boolean {
  const { kind, manner, source } = entry;
  const isToll = (kind === 'damage' || kind === 'lose_life') && before?.manner === 'mana';
  if (isToll || manner === 'mana' || manner === 'result') return true;
  if (manner !== 'cost') return kind === 'tap' && isNoise(entry);
  return source === null || [announced(play), idOf(play.subject)].includes(idOf(source));
}

/** By the rules a spell or ability is cast or activated once it is paid for (CR 601.2i), but a player names it first. */
function withCostsLast(entries: readonly LogEntry[]): LogEntry[] {
  const ordered: LogEntry[] = [];
  let afterPlay = 0;
  let settled = 0;
  for (const entry of entries) {
    const isPlay = entry.kind === 'cast' || (entry.kind === 'activate' && entry.manner !== 'mana');
    if (isPlay) {
      afterPlay = ordered.findLastIndex((each, at) => at < settled || !paysFor(entry, each, ordered[at - 1])) + 1;
      settled = ordered.length + 1;
    }
    if (isPlay || entry.kind === 'cycle') ordered.splice(afterPlay++, 0, entry);
    else ordered.push(entry);
  }
  return ordered;
}

/** A player has surveilled only once the cards are put away (CR 701.25), but it is told first, as scrying is. */
function withSurveilFirst(entries: readonly LogEntry[]): readonly LogEntry[] {
  if (entries.every(({ kind }) => kind !== 'surveil')) return entries;
  const ordered: LogEntry[] = [];
  for (const entry of entries) {
    const isPart = ({ kind, from, source }: LogEntry): boolean =>
      idOf(source) === idOf(entry.source) &&
      (kind === 'look' || kind === 'arrange' || (kind === 'move' && from === 'library'));
    if (entry.kind === 'surveil') ordered.splice(ordered.findLastIndex((each) => !isPart(each)) + 1, 0, entry);
    else ordered.push(entry);
  }
  return ordered;
}

function nameIn(mention: Mention | null): string | null {
  return mention !== null && 'name' in mention ? mention.name : null;
}

/** Neighbours with the same key share a sentence. */
function keyOf(entry: LogEntry): string {
  const { kind, player, subject, source, from, to, detail, amount, manner } = entry;
  if (kind === 'damage')
    return JSON.stringify([kind, manner, manner === 'combat' && subject?.kind === 'player' ? subject : source]);
  if (kind === 'destroy' || kind === 'move') return JSON.stringify([kind, from, to, detail]);
  const isSummed = kind === 'gain_life' || kind === 'lose_life' || kind === 'create';
  if (isSummed) return JSON.stringify([kind, player, detail]);
  return JSON.stringify([kind, player, source, to, detail, amount, announced(entry)]);
}

function runsOf(entries: readonly LogEntry[]): { first: LogEntry; entries: LogEntry[] }[] {
  const runs: { first: LogEntry; entries: LogEntry[] }[] = [];
  const cycled = new Set(entries.filter(({ kind }) => kind === 'cycle').map(({ subject }) => idOf(subject)));
  const audible = withSurveilFirst(withCostsLast(entries)).filter(
    (entry) => !isNoise(entry) && !(entry.kind === 'discard' && cycled.has(idOf(entry.result))),
  );
  for (const [index, entry] of audible.entries()) {
    const last = runs.at(-1);
    if (isImplied(entry, audible[index + 1])) continue;
    if (last?.first.kind === entry.kind && !NEVER_MERGED.includes(entry.kind) && keyOf(last.first) === keyOf(entry))
      last.entries.push(entry);
    else runs.push({ first: entry, entries: [entry] });
  }
  // Though unsaid, a resolution has kept apart what two abilities did.
  return runs.filter(({ first }) => !isToldByItsEffect(first));
}

function targetsBySource(entries: readonly LogEntry[]): Map<ObjectId | null, Mention[]> {
  const targets = new Map<ObjectId | null, Mention[]>();
  for (const { kind, source, subject } of entries) {
    const id = idOf(source);
    if (kind === 'target' && id !== null && subject !== null) targets.set(id, [...(targets.get(id) ?? []), subject]);
  }
  return targets;
}

/** One viewer's log as sentences. The more entries are given at once, the more can be merged. */
export function narrate(entries: readonly LogEntry[], voice: Voice): Sentence[] {
  if (entries.every(isNoise)) return [];
  const targets = targetsBySource(entries);
  const origins = new Map(entries.filter(({ to }) => to === 'stack').map(({ result, from }) => [idOf(result), from]));
  return runsOf(entries).flatMap((run): Sentence[] => {
    const { first } = run;
    const id = announced(first);
    const words = SENTENCES[first.kind]?.({
      first,
      entries: run.entries,
      voice,
      targets: targets.get(id) ?? [],
      origin: origins.get(id) ?? null,
    });
    if (words === undefined) return [];
    const kind = first.kind === 'turn' ? 'turn' : 'event';
    return [{ kind, text: capitalised(kind === 'turn' ? words : `${words}.`), seat: first.player }];
  });
}

const EXCESSES: Readonly<Record<keyof Limits, string>> = {
  steps: 'too much happened in one turn, most likely in a loop',
  objects: 'it made too many objects',
  board: 'there were too many permanents, spells and abilities at once',
  turns: 'it went on for too many turns',
  effort: 'its cards took too long to work out',
};

export function narrateOutcome(outcome: Outcome, voice: Voice): string {
  switch (outcome.kind) {
    case 'win':
      return `${capitalised(seatDoes(outcome.winner, 'win', voice))} the game.`;
    case 'draw':
      return `The game is a draw: ${outcome.reason === 'loop' ? 'nobody can stop the loop' : 'nobody is left'}.`;
    case 'exhausted':
      return `The game was stopped without a result: ${EXCESSES[outcome.limit]}.`;
  }
}
