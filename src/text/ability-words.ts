/** CR 207.2c: these have no rules meaning. Any other word before a dash may have, and so is not passed over. */
const ABILITY_WORDS: readonly string[] = `adamant, addendum, alliance, battalion, bloodrush, celebration, channel,
  chroma, cohort, constellation, converge, council['’]s dilemma, coven, delirium, descend 4, descend 8, disappear, domain,
  eerie, eminence, enrage, fateful hour, fathomless descent, ferocious, flurry, formidable, grandeur, hellbent, heroic,
  imprint, infusion, inspired, join forces, kinship, landfall, lieutenant, magecraft, metalcraft, morbid, opus,
  pack tactics, paradox, parley, radiance, raid, rally, renew, repartee, revolt, secret council, spell mastery, strive,
  survival, sweep, tempting offer, threshold, undergrowth, valiant, vivid, void, will of the council`.split(/,\s+/);

export const ABILITY_WORD = new RegExp(`(^|^• |")(?:${ABILITY_WORDS.join('|')}) — `, 'gim');

export function withoutAbilityWords(text: string): string {
  return text.replace(ABILITY_WORD, '$1');
}
