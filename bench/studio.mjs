// How often the studio offers the right phrasing. Right means that it gives the definition that was meant.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { bundledCatalog } from '../dist/catalog/lookup.js';
import { BLANK_FACE } from '../dist/language/typed-face.js';
import { reviewTyped } from '../dist/studio/review-typed.js';
import { phrasebookOf } from '../dist/studio/suggest/phrasebook.js';
import { reviewWithSuggestions } from '../dist/studio/suggestions.js';
import { typedOf } from '../dist/studio/typed-card.js';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    slips: { type: 'string', default: '100' },
    only: { type: 'string' },
    misses: { type: 'boolean' },
  },
});
let state = Number(values.seed);
const below = (bound) => {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * bound);
};

const letter = () => 'abcdefghijklmnopqrstuvwxyz'[below(26)];
function misspelt(word) {
  const at = below(word.length - 1);
  const [head, one, two, tail] = [word.slice(0, at), word[at], word[at + 1], word.slice(at + 2)];
  return head + [two, letter() + two, one + letter() + two, two + one][below(4)] + tail;
}

function slipped(text, pattern, change) {
  const words = [...text.matchAll(pattern)];
  const word = words[below(words.length)];
  return word ? text.slice(0, word.index) + change(word[0]) + text.slice(word.index + word[0].length) : text;
}

const typo = (text) => slipped(text, /\b[A-Za-z]{3,}\b/g, misspelt);
const SLIPS = {
  'one typo': typo,
  'two typos in a paragraph': (text) => typo(typo(text)),
  'a word left out': (text) => slipped(text, / [a-z]+(?= )/g, () => ''),
  'a word doubled': (text) => slipped(text, / [a-z]+(?= )/g, (word) => word + word),
};

const withText = (card, text) => ({ ...card, faces: [{ ...card.faces[0], text }] });
const meaning = (card) => reviewTyped(card).definition;

/** The place of the right fix among those offered, or -1. Null if nothing was refused as unreadable. */
function trial(card, meant, book) {
  const before = process.cpuUsage();
  const { remarks } = reviewWithSuggestions(card, { book, searchMs: 1e9 });
  const { user, system } = process.cpuUsage(before);
  const remark = remarks.find(({ violation }) => violation === 'Unreadable');
  if (remark === undefined) return null;
  const { text } = card.faces[0];
  const texts = remark.fixes.map(({ field, from, to, insert }) =>
    field === 'text' ? text.slice(0, from) + insert + text.slice(to) : text,
  );
  const place = texts.findIndex((each) => isDeepStrictEqual(meaning(withText(card, each)), meant));
  if (values.misses && place < 0)
    console.error(`${text}\n${remark.fixes.map(({ shown }) => `    ${shown.join('')}\n`).join('')}`);
  return { place, ms: (user + system) / 1000 };
}

const rows = {};
function record(name, trials) {
  const refused = trials.filter((each) => each !== null);
  const times = refused.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  rows[name] = {
    texts: trials.length,
    unreadable: refused.length,
    'right first': refused.filter(({ place }) => place === 0).length,
    'right offered': refused.filter(({ place }) => place >= 0).length,
    'median CPU ms': times[times.length >> 1],
    'most CPU ms': times.at(-1),
  };
}

// The cards that are garbled are kept out of the phrasebook.
const cards = bundledCatalog().all();
const isHeldOut = (_, index) => index % 4 === 0;
const heldOutBook = phrasebookOf(cards.filter((card, index) => !isHeldOut(card, index)));
const heldOut = cards
  .filter(isHeldOut)
  .filter(({ back, abilities }) => !back && abilities)
  .map(typedOf);
for (const [name, slip] of Object.entries(SLIPS).filter(([each]) => each.includes(values.only ?? ''))) {
  const trials = [];
  while (trials.length < Number(values.slips)) {
    const card = heldOut[below(heldOut.length)];
    const lines = card.faces[0].text.replaceAll(card.faces[0].name, '~').split('\n');
    const at = below(lines.length);
    const garbled = slip(lines[at]);
    if (garbled !== lines[at])
      trials.push(trial(withText(card, lines.with(at, garbled).join('\n')), meaning(card), heldOutBook));
  }
  record(name, trials);
}

const book = phrasebookOf(cards);
for (const list of ['tuning', 'unseen'].filter((each) => each.includes(values.only ?? ''))) {
  const lines = readFileSync(new URL(`studio/${list}.txt`, import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/);
  const trials = lines.map((line) => {
    const [typeLine, text, right] = line.split(' | ');
    const size = typeLine === 'Creature' ? '2' : '';
    const face = { ...BLANK_FACE, name: 'Fen Heron', cost: '2', typeLine, power: size, toughness: size, text };
    const card = { layout: 'normal', faces: [face], newSubtypes: '' };
    const meant = meaning(withText(card, right));
    if (meant === null) throw new Error(`This cannot be read: ${right}`);
    const read = meaning(card);
    if (read !== null && !isDeepStrictEqual(read, meant)) console.error(`Read with another meaning: ${text}`);
    return trial(card, meant, book);
  });
  record(`mis-phrasings, ${list}`, trials);
}
console.table(rows);
