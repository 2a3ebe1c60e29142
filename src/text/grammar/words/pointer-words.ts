import { knownIn } from '../../discourse.ts';
import type { Context, Referent, Way } from '../../kit/context.ts';
import type { Known } from '../../sketch.ts';
import { ordinal, pluralOf } from './lexicon.ts';

export type Case = 'subject' | 'object' | 'possessive';

function nounOf({ kind, zone }: Referent): string {
  if (zone === 'battlefield') return kind;
  if (zone !== 'stack') return 'card';
  return kind === 'ability' ? kind : 'spell';
}

const PRONOUNS: Readonly<Record<Case, readonly [string, string]>> = {
  subject: ['it', 'they'],
  object: ['it', 'them'],
  possessive: ['its', 'their'],
};

function inflected(text: string, role: Case): string {
  return role === 'possessive' ? `${text} ${text.endsWith('s') ? "'" : "'s"}` : text;
}

export function wordsFor(way: Way, known: Referent, role: Case, context: Context): string[] {
  if (way === 'pronoun') return [PRONOUNS[role][known.plural || known.kind === 'player' ? 1 : 0]];
  const numbered = (noun: string): string => (known.plural ? pluralOf(noun) : noun);
  const inCase = (text: string): string => inflected(text, role);
  const { participle } = known;
  const noun = nounOf(known);
  switch (way) {
    case 'noun':
      return [...new Set([noun, known.kind])].map((word) =>
        inCase(`${known.plural ? 'those' : 'that'} ${numbered(word)}`),
      );
    case 'participle':
      if (participle === undefined) return [];
      return [
        inCase(
          participle.includes(' ')
            ? `the ${numbered(noun)} ${participle} this way`
            : `the ${participle} ${numbered(noun)}`,
        ),
      ];
    case 'ordinal': {
      const peers = context.referents.filter((other) => other.ways.includes('ordinal') && nounOf(other) === noun);
      return [inCase(`the ${ordinal(peers.indexOf(known))} ${numbered(noun)}`)];
    }
  }
}

const PERSONAL: Readonly<Record<Case, readonly [string, string]>> = {
  subject: ['he', 'she'],
  object: ['him', 'her'],
  possessive: ['his', 'her'],
};

function otherNouns(known: Known): string[] {
  const { kind, zone, gone, nouns = [] } = known;
  if (kind === 'player') return [kind, 'opponent'];
  const general = zone === 'battlefield' ? ['permanent'] : [`${kind} ${nounOf(known)}`];
  const isSource = known.subject === 'event_source';
  return [nounOf(known), kind, ...nouns, ...general, ...(gone ? ['card'] : []), ...(isSource ? ['source'] : [])];
}

/** "That Equipment", "the sacrificed permanent", "the token", "his or her". */
export function looseWords(known: Known, role: Case, context: Context): string[] {
  const { subject, ways, participle, plural } = known;
  if (subject === 'this') return [...PERSONAL[role]];
  const isNamed = (other: Known): boolean => other.ways.includes('noun') || other.subject === 'attached';
  const peers = knownIn(context).filter(
    (other) => other !== known && other.plural === plural && isNamed(other) && other.subject !== 'attached',
  );
  const phrases = otherNouns(known).flatMap((noun) => {
    const word = (plural ? pluralOf(noun) : noun).toLowerCase();
    const isAlone = !peers.some((other) => otherNouns(other).includes(noun));
    return [
      ...(isNamed(known) || noun === 'copy' ? [`${plural ? 'those' : 'that'} ${word}`] : []),
      ...((ways.includes('noun') && isAlone) || noun === 'copy' ? [`the ${word}`] : []),
      ...(participle !== undefined && ways.includes('participle') ? [`the ${participle} ${word}`] : []),
    ];
  });
  const personal = known.kind === 'player' && ways.includes('pronoun') ? [PERSONAL[role].join(' or ')] : [];
  return [...phrases.map((text) => inflected(text, role)), ...personal];
}

export const OPENERS: ReadonlySet<string> = new Set(
  ['the', 'that', 'those', ...Object.values(PRONOUNS), ...Object.values(PERSONAL)].flat(),
);
