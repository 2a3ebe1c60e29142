// What to say for each kind of log entry, given a run of entries that belong in one sentence.
import type { LogEntry, Mention } from '../engine/index.ts';
import { counted } from '../input/wording.ts';
import { listed, NAMELESS, NAMELESS_SPELL, possessive, seatDoes, seatName, tallied, type Voice } from './voice.ts';

interface Run {
  readonly first: LogEntry;
  readonly entries: readonly LogEntry[];
  /** Of the spell or ability that the run announces. */
  readonly targets: readonly Mention[];
  /** Where the spell that it announces was cast from. */
  readonly origin: LogEntry['from'];
  readonly voice: Voice;
}

const WHY_LOST: Readonly<Record<string, string>> = {
  life: ' (no life left)',
  library: ' (no card to draw)',
  poison: ' (poison)',
  commander: ' (commander damage)',
};

function zoneName(place: LogEntry['to']): string {
  return place === 'exile' ? place : place === 'command' ? 'the command zone' : `the ${place}`;
}

function nameOf(mention: Mention | null, voice: Voice): string {
  if (mention === null) return 'something';
  if (mention.kind === 'hidden') return 'a card';
  if (mention.kind === 'player') return seatName(mention.seat, voice);
  return `${mention.name || NAMELESS}${mention.kind === 'ability' ? "'s ability" : ''}`;
}

function namesOf(mentions: readonly (Mention | null)[], voice: Voice): string {
  const known = mentions.filter((mention) => mention?.kind !== 'hidden').map((mention) => nameOf(mention, voice));
  const hidden = mentions.length - known.length;
  return listed([...tallied(known), ...(hidden === 0 ? [] : [hidden === 1 ? 'a card' : `${hidden} cards`])]);
}

function subjects({ entries, voice }: Run): string {
  return namesOf(
    entries.map(({ subject }) => subject),
    voice,
  );
}

/** The subjects, and the form of a verb that agrees with them. */
function they(run: Run, one: string, many: string): string {
  const { subject } = run.first;
  const isYou = subject?.kind === 'player' && subject.seat === run.voice.viewer;
  return `${subjects(run)} ${run.entries.length > 1 || isYou ? many : one}`;
}

function player({ first, voice }: Run, verb: string): string {
  return first.player === null ? `a player ${verb}s` : seatDoes(first.player, verb, voice);
}

function own({ first, voice }: Run): string {
  return first.player === voice.viewer ? 'your' : 'their';
}

function total({ entries }: Run): number {
  return entries.reduce((sum, { amount }) => sum + amount, 0);
}

function targeting({ targets, voice }: Run): string {
  return targets.length === 0 ? '' : `, targeting ${namesOf(targets, voice)}`;
}

function playedFrom(origin: LogEntry['from']): string {
  return origin === 'graveyard' || origin === 'exile' || origin === 'library' ? ` from ${zoneName(origin)}` : '';
}

function cast(run: Run): string {
  const what = subjects(run).replace(NAMELESS, NAMELESS_SPELL);
  return `${player(run, 'cast')} ${what}${playedFrom(run.origin)}${targeting(run)}`;
}

function placeName({ to, detail }: LogEntry): string {
  if (to === 'library')
    return detail === 'shuffled' ? 'into the library' : `on ${detail === 'top' ? 'top' : 'the bottom'} of the library`;
  return to === 'battlefield' ? 'onto the battlefield' : `into ${zoneName(to)}`;
}

/** A replacement effect may have sent it somewhere else. */
function diverted({ first }: Run): string {
  return first.to === null || first.to === 'graveyard' ? '' : ` (put ${placeName(first)} instead)`;
}

function move(run: Run): string {
  const { from, to } = run.first;
  const isPlain = from === 'stack' || from === 'battlefield';
  const origin = isPlain ? '' : ` from ${zoneName(from)}`;
  if (to === 'battlefield') return `${they(run, 'enters', 'enter')} the battlefield${origin}`;
  if (to === 'exile') return `${they(run, 'is', 'are')} exiled${origin}`;
  if (to === 'hand')
    return `${they(run, from === 'library' ? 'goes' : 'returns', from === 'library' ? 'go' : 'return')} to hand${origin}`;
  return `${they(run, 'is', 'are')} put ${placeName(run.first)}${from === to ? '' : origin}`;
}

function damage(run: Run): string {
  const { first, entries, voice } = run;
  if (first.manner === 'combat' && first.subject?.kind === 'player') {
    const sources = entries.map(({ source }) => source);
    return `${namesOf(sources, voice)} ${sources.length > 1 ? 'deal' : 'deals'} ${total(run)} damage to ${nameOf(first.subject, voice)}`;
  }
  const isEven = entries.length > 1 && entries.every(({ amount }) => amount === first.amount);
  const shares = isEven
    ? `${first.amount} damage each to ${subjects(run)}`
    : listed(entries.map(({ amount, subject }) => `${amount} damage to ${nameOf(subject, voice)}`));
  return `${nameOf(first.source, voice)} deals ${shares}`;
}

function counters(run: Run): string {
  const { amount, detail } = run.first;
  const what = detail === 'loyalty' ? `${amount} loyalty` : counted(amount, `${detail} counter`);
  return run.entries.length > 1 ? `${what} each` : what;
}

function search(run: Run): string {
  const { first, entries, voice } = run;
  const owners = entries.flatMap(({ subject }) => (subject?.kind === 'player' ? [subject.seat] : []));
  const whose = listed(owners.map((seat) => (seat === first.player ? own(run) : possessive(seat, voice))));
  const outcome = first.amount > 0 ? '' : ` and ${first.player === voice.viewer ? 'find' : 'finds'} nothing`;
  return `${player(run, 'search')} ${whose} ${owners.length > 1 ? 'libraries' : 'library'}${outcome}`;
}

function designate(run: Run): string {
  const { detail } = run.first;
  if (detail === 'blessed') return `${they(run, 'gets', 'get')} the city's blessing`;
  return `${they(run, 'becomes', 'become')} ${detail === 'monarch' ? 'the monarch' : detail}`;
}

function lose(run: Run): string {
  const { detail } = run.first;
  return detail === 'concession' ? player(run, 'concede') : `${player(run, 'lose')} the game${WHY_LOST[detail] ?? ''}`;
}

/** Null for what other entries already tell. */
export const SENTENCES: Readonly<Record<LogEntry['kind'], ((run: Run) => string) | null>> = {
  turn: ({ first, voice }) => `turn ${first.amount}: ${possessive(first.player ?? 0, voice)} turn`,
  step: null,
  mulligan: (run) => `${player(run, 'take')} a mulligan`,
  keep: (run) => `${player(run, 'keep')} ${counted(run.first.amount, 'card')}`,
  draw: (run) => `${player(run, 'draw')} ${subjects(run)}`,
  play: (run) => `${player(run, 'play')} ${subjects(run)}${playedFrom(run.first.from)}`,
  cast,
  activate: (run) => `${player(run, 'activate')} ${subjects(run)}${targeting(run)}`,
  trigger: (run) => `${they(run, 'triggers', 'trigger')}${targeting(run)}`,
  copy: (run) => `${player(run, 'copy')} ${subjects(run)}${targeting(run)}`,
  target: null,
  resolve: (run) => they(run, 'resolves', 'resolve'),
  fizzle: (run) => `${they(run, 'does', 'do')} nothing: its targets are gone or its condition no longer holds`,
  counter: (run) => `${they(run, 'is', 'are')} countered`,
  move,
  destroy: (run) => `${they(run, 'is', 'are')} destroyed${diverted(run)}`,
  sacrifice: (run) => `${player(run, 'sacrifice')} ${subjects(run)}${diverted(run)}`,
  discard: (run) => `${player(run, 'discard')} ${subjects(run)}${diverted(run)}`,
  mill: (run) => `${player(run, 'mill')} ${subjects(run)}${diverted(run)}`,
  create: (run) => `${player(run, 'create')} ${counted(total(run), `${run.first.detail} token`.trim())}`,
  emblem: (run) => `${player(run, 'get')} an emblem`,
  damage,
  prevent: (run) => `${total(run)} damage to ${subjects(run)} is prevented`,
  gain_life: (run) => `${player(run, 'gain')} ${total(run)} life`,
  lose_life: (run) => `${player(run, 'lose')} ${total(run)} life`,
  tap: (run) => `${they(run, 'is', 'are')} tapped`,
  untap: (run) => they(run, 'untaps', 'untap'),
  transform: (run) => they(run, 'transforms', 'transform'),
  put_counters: (run) => `${they(run, 'gets', 'get')} ${counters(run)}`,
  remove_counters: (run) => `${they(run, 'loses', 'lose')} ${counters(run)}`,
  attach: (run) => `${they(run, 'is', 'are')} attached to ${nameOf(run.first.source, run.voice)}`,
  attack: (run) => `${player(run, 'attack')} ${nameOf(run.first.source, run.voice)} with ${subjects(run)}`,
  block: (run) => `${they(run, 'blocks', 'block')} ${nameOf(run.first.source, run.voice)}`,
  blocked: null,
  scry: (run) => `${player(run, 'scry')} ${total(run)}`,
  arrange: (run) => `${player(run, 'put')} ${subjects(run)} ${placeName({ ...run.first, to: 'library' })}`,
  shuffle: (run) => `${player(run, 'shuffle')} ${own(run)} library`,
  reveal: (run) => `${they(run, 'is', 'are')} revealed`,
  look: (run) => (run.first.detail === 'search' ? search(run) : `${player(run, 'look')} at ${subjects(run)}`),
  choose: (run) =>
    `${player(run, 'choose')} ${run.first.detail || subjects(run)} for ${nameOf(run.first.source, run.voice)}`,
  lose_game: lose,
  unblocked: null,
  cycle: (run) => `${player(run, 'cycle')} ${subjects(run)}`,
  turn_up: (run) => `${they(run, 'is', 'are')} turned face up`,
  designate,
  explore: (run) => they(run, 'explores', 'explore'),
  connive: (run) => they(run, 'connives', 'connive'),
  surveil: (run) => `${player(run, 'surveil')} ${total(run)}`,
  investigate: (run) => player(run, 'investigate'),
  proliferate: (run) => player(run, 'proliferate'),
  discover: (run) => `${player(run, 'discover')} ${total(run)}`,
  flip: (run) => `${player(run, run.first.detail === 'won' ? 'win' : 'lose')} a coin flip`,
  retarget: (run) => `${player(run, 'redirect')} ${subjects(run)}${targeting(run)}`,
};
