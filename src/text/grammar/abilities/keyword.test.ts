import { describe, expect, it } from 'vitest';
import { bear, expectText } from '../../../../tests/support/text-fixtures.ts';
import type { Ability, Cost, Effect, Keyword } from '../../../language/ability.ts';
import { DEFINED_VERBS, definitionOf } from '../../../language/keyword-actions.ts';
import { meaningsOf } from '../../../language/keywords.ts';
import { isRecord } from '../../../language/nodes.ts';
import { tokenOf } from '../../../language/tokens.ts';
import {
  CASTING_KEYWORDS,
  COST_KEYWORDS,
  KEYWORDS,
  NUMBER_KEYWORDS,
  PLAIN_KEYWORDS,
  TOKEN_NAMES,
} from '../../../language/vocabulary.ts';
import { printAbility, printEffects, readText } from '../../index.ts';
import { contains, trusted } from '../../kit/data.ts';

const two: Cost = { mana: '{2}' };
const life: Cost = { mana: '{1}', actions: [{ do: 'lose_life', amount: 3 }] };

describe('keywords', () => {
  it.each<[string, ...Ability[]]>([
    ['Kicker {2/W}{G/P}', { kind: 'kicker', cost: { mana: '{2/W}{G/P}' } }],
    ['Morph—{1}, Pay 3 life.', { kind: 'morph', cost: life }],
    ['Bushido 2', { kind: 'bushido', amount: 2 }],
    ['Cycling {2}', { kind: 'cycling', cost: two }],
    ['Plainscycling {2}', { kind: 'cycling', cost: two, for: { type: 'any', subtype: 'Plains' } }],
    ['Basic landcycling {2}', { kind: 'cycling', cost: two, for: { type: 'land', supertype: 'basic' } }],
    ['Swampwalk', { kind: 'landwalk', for: { type: 'land', subtype: 'Swamp' } }],
    ['Snow forestwalk', { kind: 'landwalk', for: { type: 'land', supertype: 'snow', subtype: 'Forest' } }],
    ['Nonbasic landwalk', { kind: 'landwalk', for: { type: 'land', not: { supertype: 'basic' } } }],
    ['Affinity for artifacts', { kind: 'affinity', for: { type: 'artifact' } }],
    ['Hexproof from blue', { kind: 'hexproof', from: { type: 'any', color: 'blue' } }],
    [
      'Protection from black and from artifacts',
      { kind: 'protection', from: { type: 'any', color: 'black' } },
      { kind: 'protection', from: { type: 'artifact' } },
    ],
  ])('%s', (text, ...abilities) => expectText(bear(...abilities), text));

  it('of several kinds share a line', () => {
    expect(readText('Trample; rampage 2, ward—{1}, Pay 3 life.', bear())).toEqual({
      ok: true,
      abilities: ['trample', { kind: 'rampage', amount: 2 }, { kind: 'ward', cost: life }],
    });
  });

  it.each(['Jugglewalk', 'Bushido X', 'Kicker {R} and/or {G}'])('%s is refused', (text) => {
    expect(readText(text, bear()).ok).toBe(false);
  });
});

/** Every effect within a value, at any depth. */
function effectsIn(value: unknown): Effect[] {
  const found: Effect[] = [];
  const isEffect = (node: unknown): node is Effect => isRecord(node) && 'do' in node;
  contains(value, (node) => isEffect(node) && found.push(node) < 0);
  return found;
}

describe('what is defined in the language', () => {
  const keywords: Keyword[] = [
    ...PLAIN_KEYWORDS,
    ...[...CASTING_KEYWORDS, ...COST_KEYWORDS].map((kind) => ({ kind, cost: life })),
    ...NUMBER_KEYWORDS.map((kind) => ({ kind, amount: 2 })),
    { kind: 'affinity', for: { type: 'artifact' } },
    { kind: 'cycling', cost: two, for: { subtype: 'Elf' } },
    { kind: 'enchant', what: { type: 'creature' } },
    { kind: 'flashback' },
    { kind: 'landwalk', for: { type: 'land', subtype: 'Swamp' } },
    { kind: 'protection', from: { color: 'red' } },
  ];

  it('no keyword is left out of this list', () => {
    expect(new Set(keywords.map((each) => (typeof each === 'string' ? each : each.kind)))).toEqual(new Set(KEYWORDS));
  });

  it("a keyword's meaning prints as the keyword", () => {
    for (const keyword of keywords)
      for (const meaning of meaningsOf(keyword))
        if (meaning.kind !== 'epilogue') expect(printAbility(meaning, bear())).toBe(printAbility(keyword, bear()));
  });

  it.each<[string, unknown]>([
    ['keywords', keywords.map(meaningsOf)],
    ['keyword actions', DEFINED_VERBS.map((verb) => definitionOf(trusted({ do: verb, subtype: 'Orc' })))],
    ['predefined tokens', TOKEN_NAMES.map(tokenOf)],
  ])('each effect of the %s has words for a prompt', (_, definitions) => {
    const effects = effectsIn(definitions);
    expect(effects.length).toBeGreaterThan(10);
    const wordless = effects.filter((effect) => {
      try {
        return !/^\p{Lu}.*[."]$/su.test(printEffects([effect], bear()));
      } catch {
        return true;
      }
    });
    expect(wordless).toEqual([]);
  });
});
