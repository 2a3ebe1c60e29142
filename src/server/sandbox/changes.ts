// What a designer may do at a sandbox that no player may do at a table.
import type { Catalog } from '../../catalog/catalog.ts';
import type { Seat } from '../../engine/index.ts';
import { quote } from '../../input/input-error.ts';
import { didYouMean } from '../../input/suggest.ts';
import type { CardDefinition } from '../../language/card.ts';
import type { Addition, WireIntervention } from '../../protocol/wire/sandbox.ts';
import { SANDBOX_LIMITS } from '../../protocol/wire/version.ts';
import { Refusal } from '../refusal.ts';
import type { Draft } from '../table/draft.ts';
import { newMatch } from '../table/match.ts';
import { decisionFor, goOn, insist } from '../table/play.ts';
import { type Sandbox, seatOf } from '../table/record.ts';
import { beginFrom } from '../table/seating.ts';
import { cardOnTrial } from './opening.ts';
import { LAND } from './scenery.ts';

function sandboxAt({ record }: Draft): Sandbox {
  if (record.sandbox === null) throw new Refusal('forbidden', 'That can be done only at a sandbox.');
  return record.sandbox;
}

function cardFor({ card }: Addition, { original }: Draft, catalog: Catalog): CardDefinition {
  if (card === 'own') return cardOnTrial(original.opening);
  if (card === 'land') return LAND;
  const found = catalog.find(card.name);
  if (found !== undefined) return found;
  throw new Refusal(
    'illegal',
    `There is no card ${quote(card.name)}. ${didYouMean(catalog.suggest(card.name))}`.trim(),
  );
}

/** Copies enter one by one. Returns how many did, before one raised a question or their time ran out. */
function addCopies(draft: Draft, { seat, zone, count }: Addition, card: CardDefinition): number {
  if (zone === 'battlefield' && card.types.some((type) => type === 'instant' || type === 'sorcery'))
    throw new Refusal('illegal', 'An instant or a sorcery cannot be on the battlefield.');
  let added = 0;
  do insist(draft, (game) => game.intervene({ kind: 'add', seat, card, zone }));
  while (++added < count && draft.moment?.game.decision?.kind === 'priority' && draft.age() < SANDBOX_LIMITS.copies);
  return added;
}

export function intervene(draft: Draft, by: Seat, seq: number, change: WireIntervention, catalog: Catalog): void {
  const sandbox = sandboxAt(draft);
  if (decisionFor(draft, by, seq).kind !== 'priority') throw new Refusal('illegal', 'Answer the question first.');
  sandbox.changes += change.kind === 'add' ? change.count : 1;
  if (sandbox.changes > SANDBOX_LIMITS.changes)
    throw new Refusal(
      'illegal',
      `A sandbox takes ${SANDBOX_LIMITS.changes} changes in one game. Start again for more.`,
    );
  const seat = seatOf(draft.record, by);
  Object.assign(seat, { skipping: null, repeating: null });
  draft.beginRun();
  if (change.kind === 'life') {
    insist(draft, (game) => game.intervene(change));
    draft.cause = { kind: 'life', seat: by, of: change.seat, life: change.life };
    seat.undoPoint = { seq, what: 'setting a life total' };
  } else {
    const card = cardFor(change, draft, catalog);
    const count = addCopies(draft, change, card);
    draft.cause = { kind: 'add', seat: by, of: change.seat, name: card.name, count, zone: change.zone };
    seat.undoPoint = { seq, what: `adding ${card.name}` };
  }
  seat.lastActedSeq = draft.record.seq;
  // The designer may have more to set up, so nothing is passed for them.
  draft.record.isPinned = true;
  goOn(draft);
}

export function startAgain(draft: Draft): void {
  const { record, original } = draft;
  sandboxAt(draft);
  if (original.opening === null) throw new Refusal('stale', 'No game has been played.');
  record.game++;
  record.match = newMatch();
  beginFrom(draft, original.opening);
}
