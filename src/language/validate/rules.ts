import type { Rule, RuleKind } from '../rule.ts';
import type { JsonPath } from '../violation.ts';
import { checkAmount, checkFilterPart, checkFit, checkSubject } from './axes.ts';
import { fits, NEEDS, type Need, type Referent } from './referent.ts';
import type { Scope } from './scope.ts';

const RULE_NEEDS: Readonly<Record<RuleKind, Need | 'combat'>> = {
  cant_attack: 'combat',
  cant_block: 'combat',
  cant_be_blocked: 'combat',
  blocker_count: 'combat',
  extra_blocks: 'combat',
  must_attack: 'combat',
  must_block: 'combat',
  must_be_blocked: 'combat',
  assigns_toughness: 'combat',
  doesnt_untap: NEEDS.permanents,
  cant_be_destroyed: NEEDS.permanents,
  instant_loyalty: NEEDS.permanents,
  may_stay_tapped: NEEDS.permanents,
  cant_be_regenerated: NEEDS.permanents,
  any_mana: NEEDS.cardsOrSpells,
  may_begin_on_battlefield: NEEDS.cardsInHand,
  any_number_in_deck: NEEDS.cards,
  cant_lose: NEEDS.players,
  cant_win: NEEDS.players,
  sees_top: NEEDS.players,
  cant_be_activated: NEEDS.objects,
  cant_be_countered: NEEDS.spells,
  damage_cant_be_prevented: NEEDS.objects,
  cant_get_counters: NEEDS.permanentsOrPlayers,
  cant_be_targeted: NEEDS.permanentsOrPlayers,
  cant_be_attached: NEEDS.permanents,
  ignore_keyword: NEEDS.permanentsOrPlayers,
  may_cast: NEEDS.cardsOrSpells,
  may_play: NEEDS.cardsOrSpells,
  instant_timing: NEEDS.cardsOrSpells,
  cant_be_cast: NEEDS.cardsOrSpells,
  cost_change: NEEDS.cardsOrSpells,
  no_maximum_hand_size: NEEDS.players,
  extra_lands: NEEDS.players,
  cant_gain_life: NEEDS.players,
};

export const PLAYER_PAYLOADS =
  'A player takes only player rules, cant_get_counters, cant_be_targeted, ignore_keyword, hexproof and shroud.';

/** Whether it has players that a payload for objects would have to reach. */
export function reachesPlayers(subject: Referent): boolean {
  return !fits(subject, NEEDS.objects);
}

function checkReach(rule: Rule, subject: Referent, path: JsonPath, scope: Scope): void {
  const kind = rule.rule === 'ignore_keyword' && rule.keyword === 'defender' ? NEEDS.permanents : RULE_NEEDS[rule.rule];
  const need: Need = kind === 'combat' ? NEEDS.permanents : kind;
  if (!need.players && reachesPlayers(subject)) {
    scope.report('InapplicableModification', path, `"${rule.rule}" does not apply to a player.`, PLAYER_PAYLOADS);
    return;
  }
  if (!checkFit(subject, path, scope, need, `"${rule.rule}"`) || kind !== 'combat') return;
  if (subject.sorts.every((sort) => sort === 'creature' || sort === 'permanent')) return;
  const hint =
    'Write the subject as a creature, a creature type, a Vehicle or "permanent", or animate it in this ability.';
  scope.report(
    'CreaturePayloadOnNoncreature',
    path,
    `"${rule.rule}" is for creatures, and the subject is not written as one.`,
    hint,
  );
}

export function checkRule(rule: Rule, subject: Referent, path: JsonPath, scope: Scope): void {
  checkReach(rule, subject, path, scope);
  switch (rule.rule) {
    case 'cant_attack':
      checkSubject(rule.defenders, [...path, 'defenders'], scope, NEEDS.permanentsOrPlayers);
      break;
    case 'cant_block':
      checkFilterPart(rule.attackers, [...path, 'attackers'], scope, ['battlefield']);
      break;
    case 'cant_be_blocked':
    case 'cant_be_attached':
      checkFilterPart(rule.by, [...path, 'by'], scope, ['battlefield']);
      break;
    case 'cant_be_targeted':
      checkFilterPart(rule.from, [...path, 'from'], scope);
      break;
    case 'blocker_count':
      if ((rule.min ?? 1) === 1 && rule.max === undefined) {
        scope.report('EmptyModification', path, 'This allows any number of blockers.', 'Give it "min" or "max".');
      } else if ((rule.min ?? 1) > (rule.max ?? Infinity)) {
        scope.report('ContradictoryModification', path, '"min" is more than "max".', 'Swap them.');
      }
      break;
    case 'cost_change':
      checkAmount(rule.generic, [...path, 'generic'], scope);
      if (rule.generic === 0)
        scope.report('EmptyModification', path, 'This changes no cost.', 'Write -1 for {1} less.');
      break;
  }
}
