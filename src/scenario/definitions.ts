// The cards, tokens and emblems that a scenario names or defines for itself.
import { type Catalog, catalogOf } from '../catalog/lookup.ts';
import { slugOf } from '../catalog/names.ts';
import { quote } from '../input/input-error.ts';
import { didYouMean } from '../input/suggest.ts';
import type { Ability, Effect, Token } from '../language/ability.ts';
import type { CardDefinition } from '../language/card.ts';
import { isRecord } from '../language/nodes.ts';
import { tokenOf } from '../language/tokens.ts';
import { examineCard } from '../language/validate.ts';
import type { JsonPath } from '../language/violation.ts';
import { malformed } from './failure.ts';

/** Of the card language, where a scenario gives none. It stays, so that such a file keeps its meaning. */
const UNSTATED_VERSION = 1;

/** `wrapping` is how many steps of a finding's path lie outside what the file holds. */
function validated(data: unknown, path: JsonPath, wrapping = 0): CardDefinition {
  const { definition, findings } = examineCard(data);
  if (definition !== null) return definition;
  const [first] = findings;
  const message = `${first?.violation}: ${first?.message} ${first?.hint}`;
  throw malformed([...path, ...(first?.path.slice(wrapping) ?? [])], message);
}

/** The catalog with a scenario's own cards, which take the place of any of the same name. */
export function withOwnCards(catalog: Catalog, written: readonly unknown[]): Catalog {
  if (written.length === 0) return catalog;
  const cards = written.map((card, index) =>
    validated(isRecord(card) ? { version: UNSTATED_VERSION, ...card } : card, ['cards', index]),
  );
  const slugs = cards.map(({ name }) => slugOf(name));
  const twice = slugs.findIndex((slug, index) => slugs.indexOf(slug) < index);
  if (twice >= 0) throw malformed(['cards', twice], 'DuplicateCard: An earlier card here has the same name.');
  const own = catalogOf(cards);
  const all = (): readonly CardDefinition[] => catalogOf([...catalog.all(), ...cards]).all();
  return {
    ...catalog,
    find: (name) => own.find(name) ?? catalog.find(name),
    get: (name) => own.find(name) ?? catalog.get(name),
    suggest: (name) => own.suggest(name) ?? catalog.suggest(name),
    storedText: (name) => (own.find(name) ? undefined : catalog.storedText(name)),
    all,
    each: all,
  };
}

export function cardNamed(catalog: Catalog, name: string, path: JsonPath): CardDefinition {
  const card = catalog.find(name);
  if (card !== undefined) return card;
  const meant = catalog.suggest(name);
  const quoting = meant?.includes(',') && !name.includes(',') ? 'Put a name that holds a comma in quotes.' : '';
  throw malformed(path, `Unknown card ${quote(name)}. ${didYouMean(meant)} ${quoting}`);
}

function effectsOf({ abilities = [] }: Pick<CardDefinition, 'abilities'>): readonly Effect[] {
  return abilities.flatMap((ability) =>
    typeof ability !== 'string' && 'effects' in ability ? (ability.effects ?? []) : [],
  );
}

/** A token or an emblem is right if a spell that makes it would be. */
function asSpell(effect: object, path: JsonPath): readonly Effect[] {
  const abilities = [{ kind: 'spell', effects: [effect] }];
  const spell = { version: UNSTATED_VERSION, name: 'Position', cost: '{0}', types: ['sorcery'], abilities };
  return effectsOf(validated(spell, path, ['abilities', 0, 'effects', 0, 'field'].length));
}

export function tokenFrom(written: unknown, path: JsonPath): Token {
  const [effect] = asSpell({ do: 'create', token: written }, path);
  if (effect?.do === 'create' && effect.token !== undefined) return tokenOf(effect.token);
  throw malformed(path, 'This is not a token.');
}

function emblemsAmong(effects: readonly Effect[]): (readonly Ability[])[] {
  return effects.flatMap((effect) => (effect.do === 'emblem' ? [effect.abilities] : []));
}

export function emblemsOf(card: CardDefinition): (readonly Ability[])[] {
  return emblemsAmong([...effectsOf(card), ...effectsOf(card.back ?? {})]);
}

/** An emblem is written as its abilities, or as the name of the card that makes it. */
export function emblemFrom(catalog: Catalog, written: unknown, path: JsonPath): readonly Ability[] {
  const card = typeof written === 'string' ? cardNamed(catalog, written, path) : null;
  const [emblem] = card === null ? emblemsAmong(asSpell({ do: 'emblem', abilities: written }, path)) : emblemsOf(card);
  if (emblem !== undefined) return emblem;
  throw malformed(path, `${card?.name} makes no emblem.`);
}
