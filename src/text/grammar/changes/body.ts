// Tokens, face-down permanents and what a permanent becomes, and the abilities that any of them is given.
import type { Ability, Body, Token } from '../../../language/ability.ts';
import { type Color, TOKEN_NAMES, type TokenName } from '../../../language/vocabulary.ts';
import { convert, defaulting, oneOf, optional, unprinted, vocabulary } from '../../kit/choice.ts';
import { type Context, startContext } from '../../kit/context.ts';
import { list, series } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { around } from '../../kit/scope.ts';
import { say, words } from '../../kit/template.ts';
import { grantedVoice } from '../../voice.ts';
import { inRuns, protections } from '../abilities/protection.ts';
import { compound, singular } from '../words/agreement.ts';
import { ability, keyword } from '../words/forward.ts';
import { cardName, cardType, color, digits, integer, subtype, supertype } from '../words/lexicon.ts';

/** Characteristics as they stand before a noun, or as one. */
export type Traits = Partial<Omit<Body, 'abilities' | 'loyalty'>>;

const printedNumber = oneOf<number | '*'>(integer, words('*', '*'));
const size = oneOf<Traits>(
  say`${printedNumber} / ${printedNumber}`.is((power, toughness) => ({ power, toughness })),
  words('', {}),
);

export const colors: Phrase<readonly Color[]> = oneOf<readonly Color[]>(words('colorless', []), list(color));
export const supertypes = optional(series(supertype));

/** "1/1 white Soldier creature". */
export const traits: Phrase<Traits> = oneOf<Traits>(
  say`${supertypes} ${size} ${optional(colors)} ${optional(singular(series(subtype)))} ${compound(cardType)}`.is(
    (supertypes, size, colors, subtypes, types) => ({ ...size, supertypes, colors, subtypes, types }),
  ),
  say`${supertypes} ${size} ${optional(colors)} ${compound(subtype)}`.is((supertypes, size, colors, subtypes) => ({
    ...size,
    supertypes,
    colors,
    subtypes,
  })),
);

/** An ability in quotation marks, in the voice of the `kind` of thing that has it. */
export function quoted(kind: (context: Context) => string, toDoer = false): Phrase<Ability> {
  const inner = around(
    ability,
    (outer) => startContext(grantedVoice(outer.voice, kind(outer), toDoer && outer.doer.subject === 'this')),
    (_, outer) => outer,
  );
  // A keyword has no full stop of its own, but the sentence's may stand inside the quotation marks.
  return oneOf(say`“${inner} [|.] ”`.same());
}

export function grants(kind: (context: Context) => string, toDoer = false): Phrase<readonly Ability[]> {
  const single = say`${oneOf(keyword, quoted(kind, toDoer))}`.is((said) => [said]);
  return convert<readonly (readonly Ability[])[], readonly Ability[]>(list(oneOf(protections, single)), {
    read: (runs) => runs.flat(),
    print: inRuns,
  });
}

const typedTraits: Phrase<Body> = convert<Traits, Body>(traits, {
  read: (said) => (said.types ? { ...said, types: said.types } : undefined),
  print: (body) => body,
});

const loyalty = optional(say`with starting loyalty ${digits}`.same());

function abilities(kind: string): Phrase<readonly Ability[] | undefined> {
  return optional(say`with ${grants(() => kind)}`.same());
}

const name = say`named ${cardName}`.same();
const withAbilities = abilities('token');
const kind = say`${singular(typedTraits)} token(s)`.same();

const described: Phrase<Token> = oneOf<Token>(
  say`${kind} ${optional(name)} ${loyalty} ${withAbilities}`.is((body, name, loyalty, abilities) => ({
    ...body,
    name,
    loyalty,
    abilities,
  })),
  unprinted(say`${kind} ${withAbilities} ${name}`.is((body, abilities, name) => ({ ...body, name, abilities }))),
);

const written: Phrase<Token> = defaulting<Token>(described, ({ types }) =>
  types?.includes('creature') ? { colors: [] } : {},
);

/** "2/2 white Knight creature token with vigilance", "Treasure token". */
export const token: Phrase<Token | TokenName> = oneOf<Token | TokenName>(
  say`${vocabulary(TOKEN_NAMES)} token(s)`.same(),
  written,
);

/** "5/5 artifact creature", of a face-down permanent. */
export const faceDownBody: Phrase<Body> = say`${typedTraits} ${loyalty} ${abilities('permanent')}`.is(
  (body, loyalty, abilities) => ({ ...body, loyalty, abilities }),
);
