import type {
  Ability,
  AbilityZone,
  ActivatedAbility,
  ReplacementAbility,
  SpellAbility,
  StaticAbility,
  TriggeredAbility,
} from '../../language/ability.ts';
import type { Selection } from '../../language/axes.ts';
import type { CastingOption, Epilogue, Meaning, Surcharge } from '../../language/keywords/meaning.ts';
import { isCumulative, isKeyword, keywordBehind, keywordName, meaningsOf } from '../../language/keywords.ts';
import { MANA_LETTERS } from '../../language/mana.ts';
import { isManaAbility } from '../../language/mana-abilities.ts';
import type { Rule } from '../../language/rule.ts';
import { BASIC_LAND_TYPES } from '../../language/subtypes.ts';
import { COLORS, type KeywordName } from '../../language/vocabulary.ts';

/** A rule that an object's own static ability lays on it alone. These need no layer, so they are read on demand. */
export interface OwnRule {
  readonly rule: Rule;
  readonly ability: StaticAbility;
  readonly keyword: KeywordName | null;
}

/** An object's abilities, with keywords expanded and everything sorted by when the engine needs it. */
export interface AbilitySet {
  /** As a player would read them. */
  readonly written: readonly Ability[];
  /** What each of those comes to. An effect finds its ability by identity, so these outlast other changes. */
  readonly meanings: readonly (readonly Meaning[])[];
  /** The colours that its basic land types tap for (CR 305.6). */
  readonly landColors: number;
  readonly keywords: readonly KeywordName[];
  readonly spell: SpellAbility | null;
  readonly additionalCosts: readonly Surcharge[];
  readonly alternativeCosts: readonly CastingOption[];
  readonly epilogues: readonly Epilogue[];
  /** Of a Saga; otherwise 0 (CR 714.2d). */
  readonly finalChapter: number;
  /** The ways to turn it face up, which serve only while it is face down. */
  readonly turningUp: readonly ActivatedAbility[];
  readonly enchant: Selection | null;
  /** Every activated ability. An action names one by its place here. */
  readonly activated: readonly ActivatedAbility[];
  readonly mana: readonly ActivatedAbility[];
  readonly triggered: readonly TriggeredAbility[];
  readonly statics: readonly StaticAbility[];
  readonly ownRules: readonly OwnRule[];
  readonly replacements: readonly ReplacementAbility[];
  /** The replacements that change how it enters (CR 614.12). */
  readonly entering: readonly ReplacementAbility[];
  /** Where outside the battlefield any of them works, and has to be looked for. */
  readonly outpostZones: readonly AbilityZone[];
  /** One of them lets it be played from somewhere other than a hand. */
  readonly permitsOwnPlay: boolean;
}

const LAND_ABILITIES: readonly ActivatedAbility[] = COLORS.map((_, index) => ({
  kind: 'activated',
  cost: { tap: true },
  effects: [{ do: 'add_mana', mana: `{${MANA_LETTERS[index]}}` }],
}));

export function landColorsOf(subtypes: readonly string[]): number {
  return COLORS.reduce(
    (mask, color, index) => (subtypes.includes(BASIC_LAND_TYPES[color]) ? mask | (1 << index) : mask),
    0,
  );
}

function isOwnRule({ subject, change }: StaticAbility): boolean {
  return subject === 'this' && change.rules !== undefined && Object.keys(change).length === 1;
}

function zonesPlayedFrom(ability: Meaning): AbilityZone[] {
  if (ability.kind === 'alternative_cost') return ability.from === undefined ? [] : [ability.from];
  if (ability.kind !== 'static' || !isOwnRule(ability)) return [];
  const permits = ability.change.rules?.some(({ rule }) => rule === 'may_cast' || rule === 'may_play');
  return permits && ability.zone !== undefined ? [ability.zone] : [];
}

function changesOwnEntry({ when }: ReplacementAbility): boolean {
  return when.subject === 'this' && when.to === 'battlefield';
}

function withoutRedundant(abilities: readonly Ability[]): Ability[] {
  return abilities.filter(
    (ability, index) => !isKeyword(ability) || isCumulative(ability) || abilities.indexOf(ability) === index,
  );
}

export function turnsUp(ability: ActivatedAbility): boolean {
  const keyword = keywordBehind(ability);
  return keyword === 'morph' || keyword === 'megamorph' || keyword === 'disguise';
}

/** CR 116.2 */
export function isSpecialAction(ability: ActivatedAbility): boolean {
  return turnsUp(ability) || keywordBehind(ability) === 'plot';
}

/** `earlier` is the set that some of these abilities come from. */
export function indexAbilities(abilities: readonly Ability[], landColors: number, earlier?: AbilitySet): AbilitySet {
  const written = withoutRedundant(abilities);
  const meanings = written.map((ability) => earlier?.meanings[earlier.written.indexOf(ability)] ?? meaningsOf(ability));
  const all = meanings.flat();
  const activatable = all.filter((ability) => ability.kind === 'activated');
  const activated = [
    ...LAND_ABILITIES.filter((_, index) => landColors & (1 << index)),
    ...activatable.filter((ability) => !turnsUp(ability)),
  ];
  const triggered = all.filter((ability) => ability.kind === 'triggered');
  const statics = all.filter((ability) => ability.kind === 'static').filter((ability) => !isOwnRule(ability));
  const anyReplacements = all.filter((ability) => ability.kind === 'replacement');
  const replacements = anyReplacements.filter((ability) => !changesOwnEntry(ability));
  const playedFrom = all.flatMap(zonesPlayedFrom);
  return {
    written,
    meanings,
    landColors,
    keywords: [...new Set(written.filter(isKeyword).map(keywordName))],
    spell: all.find((ability) => ability.kind === 'spell') ?? null,
    additionalCosts: all.filter((ability) => ability.kind === 'additional_cost'),
    alternativeCosts: all.filter((ability) => ability.kind === 'alternative_cost'),
    epilogues: all.filter((ability) => ability.kind === 'epilogue'),
    finalChapter: Math.max(
      0,
      ...written.flatMap((each) => (typeof each !== 'string' && each.kind === 'chapter' ? each.chapters : [])),
    ),
    turningUp: activatable.filter(turnsUp),
    enchant:
      written.flatMap((each) => (typeof each !== 'string' && each.kind === 'enchant' ? [each.what] : []))[0] ?? null,
    activated,
    mana: activated.filter(isManaAbility),
    triggered,
    statics,
    ownRules: all.flatMap((ability) =>
      ability.kind === 'static' && isOwnRule(ability)
        ? (ability.change.rules ?? []).map((rule) => ({ rule, ability, keyword: keywordBehind(ability) }))
        : [],
    ),
    replacements,
    entering: anyReplacements.filter(changesOwnEntry),
    outpostZones: [
      ...[...activated, ...triggered, ...statics, ...replacements].flatMap(({ zone }) => zone ?? []),
      ...playedFrom,
    ],
    permitsOwnPlay: playedFrom.length > 0,
  };
}

export const NO_ABILITIES: AbilitySet = indexAbilities([], 0);
