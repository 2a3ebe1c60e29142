// "Why is it 5/5?": each continuous effect as a sentence about what it bears on.
import type { EffectView, ObjectView } from '../../engine/index.ts';
import { capitalised } from '../../input/wording.ts';
import type { Modification } from '../../language/ability.ts';
import type { Face } from '../../language/card.ts';
import type { Rule } from '../../language/rule.ts';
import { printAbility } from '../../text/index.ts';
import { listed, NAMELESS } from '../voice.ts';
import type { WireObject } from '../wire/view.ts';
import { asSentence, worded } from './wording.ts';

const DURATIONS: Readonly<Record<NonNullable<EffectView['until']>, string>> = {
  end_of_turn: ' until end of turn',
  end_of_combat: ' until end of combat',
  your_next_turn: " until the next turn of the effect's controller",
  source_leaves: ' for as long as its source remains on the battlefield',
  end_of_your_next_turn: " until the end of the next turn of the effect's controller",
  source_changes_control: " for as long as the effect's controller controls its source",
  source_untaps: ' for as long as its source remains tapped',
  next_turn: ' during the next turn of the player it names',
  next_untap: ' (through the next one only)',
  indefinitely: '',
};

const PLAYER: Face = { name: 'Player', types: [] };

function signed(amount: Modification['power']): string {
  return typeof amount !== 'number' ? '+0' : amount < 0 ? `${amount}` : `+${amount}`;
}

/** The grammar's words, less their subject. A change that refers to its spell's targets cannot be said alone. */
function predicate(change: Modification, bearer: Face): string {
  const subject = bearer === PLAYER ? 'you' : 'this';
  try {
    const sentence = printAbility({ kind: 'static', subject, change }, bearer).replace(/\.$/, '');
    return sentence
      .replace(/^This \w+'s /, 'its ')
      .replace(/^You have /, 'has ')
      .replace(/^(This \w+|You) /, '');
  } catch {
    return change.rules === undefined ? 'has changed characteristics' : 'is under a special rule';
  }
}

/** The grammar says these to the effect's controller, who may not be the reader. */
function ruleClause(rule: Rule, bearer: Face): string {
  if (rule.rule === 'may_cast' || rule.rule === 'may_play')
    return `may be ${rule.rule === 'may_cast' ? 'cast' : 'played'}${rule.free ? ' without paying its mana cost' : ''}`;
  if (rule.rule === 'ignore_keyword' && rule.keyword === 'hexproof')
    return "can be targeted by the effect's controller despite hexproof";
  return predicate({ rules: [rule] }, bearer);
}

function clauses(change: Modification, bearer: Face): string[] {
  const { copy, controller, power, toughness, rules = [], ...rest } = change;
  return [
    ...(copy === undefined ? [] : ['is a copy']),
    ...(controller === undefined ? [] : ['has changed control']),
    ...(power === undefined && toughness === undefined ? [] : [`gets ${signed(power)}/${signed(toughness)}`]),
    ...(Object.keys(rest).length === 0 ? [] : [predicate(rest, bearer)]),
    ...rules.map((rule) => ruleClause(rule, bearer)),
  ];
}

/** Without an object, they bear on a player. */
export function presentEffects(effects: readonly EffectView[], object?: ObjectView): WireObject['effects'] {
  const bearer = object === undefined ? PLAYER : { name: 'this card', types: object.types };
  return effects.map(({ source, change, until }) => {
    const what = listed(worded('effect', bearer, [JSON.stringify(change)], () => clauses(change, bearer)));
    const sentence = capitalised(`${what}${until === null ? '' : DURATIONS[until]}`);
    return { source: source || capitalised(NAMELESS), text: asSentence(sentence) };
  });
}
