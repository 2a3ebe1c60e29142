// "X, where X is...": a letter stands in the clause, and its meaning follows it.
import type { Amount } from '../../../language/axes.ts';
import { convert, oneOf, spelled } from '../../kit/choice.ts';
import type { Context } from '../../kit/context.ts';
import { rewrite, sameValue, without } from '../../kit/data.ts';
import { list } from '../../kit/list.ts';
import type { Phrase, Printed } from '../../kit/phrase.ts';
import { say } from '../../kit/template.ts';
import { value } from '../words/forward.ts';

const LETTERS = 'XYZWVUTSRQPN';
const letter: Phrase<string> = spelled(new RegExp(`^[${LETTERS}]$`));

/** These hold abilities of their own, with an X of their own. */
export const OWN_ABILITIES: readonly string[] = ['gain', 'abilities'];

export function scale(amount: Amount, factor: number): Amount {
  if (typeof amount === 'number') return amount * factor || 0;
  const times = (amount.times ?? 1) * factor;
  return times === 1 ? without(amount, 'times') : { ...amount, times };
}

/** What a letter reads as until its meaning is known. Any but X is a name that no effect can have. */
export function placeholder(text: string): Amount {
  return text === 'X' ? { of: 'x' } : { of: 'this_way', ref: text };
}

/** Any amount, as a letter. */
export const variable: Phrase<Amount> = {
  openers: letter.openers,
  read: convert(letter, { read: placeholder, print: () => undefined }).read,
  print(amount: Amount, context) {
    const { variables, hasX } = context;
    const [known] = variables.find(([, meaning]) => sameValue(meaning, amount)) ?? [];
    if (known !== undefined) return { words: [known], context };
    const free = LETTERS[variables.length + Number(hasX)];
    if (free === undefined || !value.print(amount, context)) return null;
    return { words: [free], context: { ...context, variables: [...variables, [free, amount]] } };
  },
};

type Definition = Context['variables'][number];

const definition: Phrase<Definition> = say`${letter} is ${value}`.is((name, amount) => [name, amount]);
const definitions: Phrase<readonly Definition[]> = oneOf(say`, where ${list(definition)}`.same());

function substitute<T>(said: T, meanings: readonly Definition[]): T {
  return rewrite(
    said,
    (node) => {
      const found = meanings.find(([name]) => sameValue(without(node, 'times'), placeholder(name)));
      return found ? scale(found[1], typeof node.times === 'number' ? node.times : 1) : node;
    },
    OWN_ABILITIES,
  );
}

function defineFrom(first: number, said: Printed | null): Printed | null {
  if (!said || said.context.variables.length === first) return said;
  const { words, context } = said;
  const defined = definitions.print(context.variables.slice(first), context);
  return defineFrom(
    context.variables.length,
    defined && { words: [...words, ...defined.words], context: defined.context },
  );
}

/** A clause, followed by the meanings of the letters that it used. */
export function defining<T>(clause: Phrase<T>): Phrase<T> {
  return {
    openers: clause.openers,
    print(said, context) {
      const printed = defineFrom(context.variables.length, clause.print(said, context));
      return printed && { words: printed.words, context: { ...printed.context, variables: context.variables } };
    },
    read: (input, at, context) =>
      clause.read(input, at, context).flatMap((said) => {
        if (input.tokens[said.end + 1]?.key !== 'where') return [said];
        const meanings = definitions.read(input, said.end, said.context);
        const defined = meanings.map((found) => ({ ...found, value: substitute(said.value, found.value) }));
        return [...defined.filter((found) => !sameValue(found.value, said.value)), said];
      }),
  };
}
