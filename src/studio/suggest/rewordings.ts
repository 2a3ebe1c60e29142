// What players say, and what cards say for it. Each is only tried: the reader decides whether it helps.
import { PLAIN_KEYWORDS } from '../../language/vocabulary.ts';

type Rewording = readonly [said: string, ...printed: string[]];

const KEYWORD = `(?:${PLAIN_KEYWORDS.join('|')})`;
const SIZE = '[+-][\\dX]+/[+-][\\dX]+';
const COUNT = '(?:an?|one|two|three|four|five|\\d+|X)';
/** Where an instruction starts. */
const START = '(?<=^|[.,:•] |then |\\n)';
/** One object or player, in a few words. */
const THING = "(?:~|it|(?:this|that|each|target|another|enchanted|equipped)(?: [\\w']+){1,5}?)";
const END = '(?=[.,]|$)';

const OLD_AND_SLANG: readonly Rewording[] = [
  ['comes? into play|etbs?|enters play|is (?:played|summoned)|enters the (?:field|game)', 'enters'],
  ['^etb ?[:,-]', 'When ~ enters,'],
  ['(?:in)?to play', 'onto the battlefield', 'to the battlefield'],
  ['in play|on the (?:field|board)', 'on the battlefield'],
  ['leaves play', 'leaves the battlefield'],
  ['is (?:destroyed|killed)|goes to (?:the|a|your) graveyard', 'dies'],
  ['remove (.+?) from (?:the game|play)', 'exile $1'],
  ['kill|bury', 'destroy'],
  ['banish', 'exile'],
  ['sac', 'sacrifice'],
  ['sacs', 'sacrifices'],
  ['bounce ([^.,]+)', "return $1 to its owner's hand"],
  ['(?:reanimate|revive|resurrect) target (\\w+)', 'return target $1 card from your graveyard to the battlefield'],
  ['(?:flicker|blink) ([^.,]+)', "exile $1, then return it to the battlefield under its owner's control"],
  ['loot', 'draw a card, then discard a card'],
  ['rummage', 'discard a card, then draw a card'],
  [
    'tutor(?: for| up)? (an? \\w+)(?: card)?',
    'search your library for $1 card, reveal it, put it into your hand, then shuffle',
  ],
  ['(attack|block)er(s?)', '$1ing creature$2'],
  ['deck', 'library'],
  ['discard pile|gy|grave|yard', 'graveyard'],
  ['cmc|mv|converted mana cost|(?:mana )?cost(?= \\d)', 'mana value'],
  ['hp|health|life points|lives', 'life', 'toughness'],
  ['attack(?= \\d)|strength', 'power'],
  ['heal(?: for)?', 'gain'],
  ['dmg|points of damage', 'damage'],
  ['minion|monster|unit', 'creature'],
  ['minions|monsters|units', 'creatures'],
  [' to your mana pool', ''],
  ['(?:~ is )?unblockable', "~ can't be blocked"],
  ['is unblockable', "can't be blocked"],
  ['(?:is|becomes|gains) unblockable (?:until end of turn|this turn)', "can't be blocked this turn"],
  ['can ?not|cant|may not', "can't"],
  ["does not|won't|will not", "doesn't"],
  ['do not', "don't"],
  ['his or her', 'their'],
  ["it['’]s|their", 'its'],
  ['(owner|controller|opponent|player)s', "$1's"],
  ['amount of', 'number of'],
  ['for every|per', 'for each'],
  ['every', 'each'],
  ['(?:every|each) (creature|artifact|enchantment|land|permanent)', 'all $1s'],
  ['all (creature|opponent|player)s', 'each $1'],
  ['you can', 'you may'],
  ['me|this card|this|itself', '~'],
];

const TIMES: readonly Rewording[] = [
  ['(?:until|till?) (?:the )?(?:eot|end of (?:the |this |your )?turn)|ueot|(?:for )?this turn', 'until end of turn'],
  ['until (?:the )?end of (?:the )?turn', 'this turn'],
  ['start of', 'beginning of'],
  ['(?:during|on|at|in) (your|each) (upkeep|end step)', 'at the beginning of $1 $2'],
  ['at (?:the )?end of (your|each) turn', 'at the beginning of $1 end step'],
  ['^at (?:the )?end of (?:the )?turn', 'At the beginning of your end step', 'At the beginning of each end step'],
  ['beginning of combat(?=,)', 'beginning of combat on your turn'],
  ['at the (?:start|beginning) of (your|each) turn', 'at the beginning of $1 upkeep'],
  ['^(?:each|every) turn', 'At the beginning of your upkeep', 'At the beginning of each upkeep'],
  ['(?:every|each|any) time|^if', 'whenever'],
  ['when(?:ever)? you (?:play|summon) (~|this \\w+)', 'when $1 enters'],
  ['^on (attack|block)[:,]?', 'Whenever ~ $1s,'],
  ['^on death[:,]?', 'When ~ dies,'],
  ['while|if', 'as long as'],
  [
    '(?:use|activate) (?:this |this ability )?only once (?:per|a|each) turn|once (?:per|a) turn',
    'activate only once each turn',
  ],
];

const DEEDS: readonly Rewording[] = [
  [`${START}(?:deal|do)`, '~ deals'],
  [`${START}fight`, '~ fights'],
  ['does|inflicts', 'deals'],
  [`(${THING}|you) takes? (\\w+) damage`, '~ deals $2 damage to $1'],
  ['deals? (\\d+|X) to', 'deals $1 damage to'],
  ['target creature or player|anything|any creature or player', 'any target'],
  ['hits|damages', 'deals combat damage to', 'deals damage to'],
  ['must attack(?: (?:each|every) (?:turn|combat))?(?: if able)?', 'attacks each combat if able'],
  [`${START}(gain|lose)`, 'you $1'],
  ['make|summon|spawn|get', 'create'],
  ['put ([^.]+? tokens?[^.]*?) (?:onto the battlefield|into play)', 'create $1'],
  ['(?<!creature )(tokens?)', 'creature $1'],
  ['(\\d+/\\d+ [a-z ]*?[A-Z]\\w+)(?=[.,]|$| with)', '$1 creature token'],
  ['(white|blue|black|red|green) (\\d+/\\d+)', '$2 $1'],
  [`(?:gains?|has|have) (?=${SIZE})`, 'gets ', 'get '],
  [`(?:gets?|has) (?=${KEYWORD})`, 'gains ', 'has ', 'have ', 'gain '],
  [`(?<=gets ${SIZE} and )(${KEYWORD})`, 'gains $1', 'has $1'],
  [`(?<=get ${SIZE} and )(${KEYWORD})`, 'have $1', 'gain $1'],
  [`give ([^.,]+?) (${SIZE})`, '$1 gets $2', '$1 get $2'],
  [`give ([^.,]+?) (${KEYWORD})`, '$1 gains $2', '$1 gain $2'],
  [`(?<=${KEYWORD})(?: and| &|\\.)? (?=${KEYWORD})`, ', '],
  [`(?:add|place) (${COUNT} \\S+ counters?) (?:to|on)`, 'put $1 on'],
  [`(${THING}) (?:gets|gains|receives) (${COUNT} \\S+ counters?)`, 'put $2 on $1'],
  [`(draw|discard|mill)(s?) (?:1|one)${END}`, '$1$2 a card'],
  [`(draw|discard|mill)(s?) (${COUNT})${END}`, '$1$2 $3 cards'],
  ['plays?', 'cast', 'casts'],
  ['(?:one|1|a) white mana', '{W}'],
  ['(?:one|1|a) blue mana', '{U}'],
  ['(?:one|1|a) black mana', '{B}'],
  ['(?:one|1|a) red mana', '{R}'],
  ['(?:one|1|a) green mana', '{G}'],
  ['(?:one|1|a) colorless mana', '{C}'],
  ['(\\d+) mana', '{$1}'],
];

const THINGS: readonly Rewording[] = [
  ['(?:all )?(?:of )?(?:your|friendly|allied) ((?:other )?\\w+s)', '$1 you control'],
  ['(?:friendly|allied) (\\w+)', '$1 you control'],
  ["(?:enemy|opposing|(?:your )?opponents?['’]?s?) (\\w+s)", '$1 your opponents control'],
  ["(?:enemy|opposing|opponent['’]?s) (\\w+)", '$1 an opponent controls'],
  ['(?:your|the) opponent', 'target opponent', 'each opponent', 'an opponent'],
  ['(?:a |the )?(?:target|chosen)|an?|any', 'target'],
  ['(land|creature|artifact|enchantment|instant|sorcery)(s?)', '$1 card$2', '$1 spell$2'],
  ['you have|you own|under your control', 'you control'],
];

/** A designer's own ability word can be dropped. */
const LABEL: Rewording = ["^[a-z']+(?: [a-z']+){0,2} (?:—|--?) (\\S+)", '$1'];

/** `$1` stands for what the first group matched. */
export const REWORDINGS: readonly (readonly [RegExp, readonly string[]])[] = [
  ...OLD_AND_SLANG,
  ...TIMES,
  ...DEEDS,
  ...THINGS,
  LABEL,
].map(([said, ...printed]) => [new RegExp(`(?:(?<![\\w'])|(?=\\W))(?:${said})(?:(?![\\w'])|(?<= ))`, 'gi'), printed]);
