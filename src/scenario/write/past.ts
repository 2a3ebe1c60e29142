// The events of this turn, as far as anything in the position can ask about them.
import type { PlacedEvent } from '../../engine/index.ts';
import { letterOf } from '../schema/words.ts';
import { makeOriginal } from './identity.ts';
import type { Notebook } from './notebook.ts';
import { type Fields, pruned } from './yaml.ts';

function makeEvent(notebook: Notebook, event: PlacedEvent): Fields {
  const { kind, subject, player, source, amount, from, to, detail, manner, token, was } = event;
  // "That was put there this turn" and "from anywhere" are asked of what the subject became (CR 603.6c).
  const isArrivalRead = notebook.words.has('underwent') || notebook.words.has('anywhere');
  if (to && to !== 'battlefield' && isArrivalRead) notebook.refer(notebook.placed(subject)?.became);
  return pruned({
    event: kind,
    subject: notebook.refer(subject),
    player: player !== undefined && letterOf(player),
    source: notebook.refer(source),
    ...{ amount, from, to, detail },
    manner: manner !== 'plain' && manner,
    was: was && { controller: letterOf(was.controller), copy_of: makeOriginal(notebook, was.face) },
    token: token && makeOriginal(notebook, token),
  });
}

export function makePast(notebook: Notebook, past: readonly PlacedEvent[] = []): Fields[] {
  const { events } = notebook;
  return past
    .filter(({ kind, to }) => events.has(kind) || (Boolean(to) && events.has('move')))
    .map((event) => makeEvent(notebook, event));
}
