// What the words of a spell, an ability or an effect refer to. What they never mention is left out.
import type { Context, Reference } from '../../engine/index.ts';
import { letterOf } from '../schema/words.ts';
import type { Notebook } from './notebook.ts';
import { textsIn } from './wording.ts';
import { type Fields, isSame, pruned } from './yaml.ts';

/** What the engine adds to a name or a word of the card, as in "gone of seat 0". */
const QUALIFIER = / .*/;

export function oneOrMore(labels: readonly string[]): string | readonly string[] {
  const [first, second] = labels;
  return first !== undefined && second === undefined ? first : labels;
}

/** These objects, and all that they became. */
function lineage(notebook: Notebook, references: readonly (Reference | undefined)[]): Reference[] {
  return references.flatMap((each) => (each ? [each, ...lineage(notebook, [notebook.placed(each)?.became])] : []));
}

/** `wording` is the piece of the card language that the context belongs to. */
export function makeContext(notebook: Notebook, context: Context, wording: unknown): Fields {
  const { source, x, each, follows = [] } = context;
  const words = textsIn(wording);
  // The defending player is found by way of the creature whose attack was the event.
  const event = words.some((word) => /^(event|defending)/.test(word)) ? context.event : undefined;
  const names = context.names?.filter(({ name }) => words.includes(name.replace(QUALIFIER, ''))) ?? [];
  const mentioned = lineage(notebook, [
    words.includes('this') ? source : undefined,
    words.includes('attached') ? notebook.placed(source)?.attachedTo : undefined,
    each,
    event?.source,
    ...(event?.subjects ?? []),
    ...names.flatMap(({ members }) => members),
  ]);
  const followed = follows.filter(
    (one) => notebook.placed(one)?.departed && mentioned.some((other) => isSame(one, other)),
  );
  for (const reference of followed) notebook.refer(notebook.placed(reference)?.became);
  return pruned({
    x,
    each: notebook.refer(each),
    event:
      event &&
      pruned({
        subject: oneOrMore(notebook.referToEach(event.subjects)),
        player: event.player === undefined ? undefined : letterOf(event.player),
        source: notebook.refer(event.source),
        amount: event.amount,
      }),
    names: Object.fromEntries(
      names.map(({ name, members: references, amount }) => {
        const members = notebook.referToEach(references);
        return [name, amount === members.length ? oneOrMore(members) : { members, amount }];
      }),
    ),
    follows: oneOrMore([...new Set(notebook.referToEach(followed))]),
  });
}
