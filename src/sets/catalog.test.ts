import { expect, test } from 'vitest';
import { beast, setOf } from '../../tests/support/custom-sets.ts';
import { bundledCatalog, catalogOf } from '../catalog/lookup.ts';
import { readDeckList } from '../decks/read.ts';
import { resolveList } from '../decks/resolve.ts';
import { catalogWith, shadowedBy } from './catalog.ts';
import { withCard } from './edit.ts';

const base = bundledCatalog();

test('a set adds its cards to a catalog, and leaves the catalog beneath as it was', () => {
  const [fresh, impostor] = [beast('Mossback'), beast('Shock')];
  const catalog = catalogWith(base, setOf({ rarity: 'rare', definition: fresh }, impostor));
  expect(catalog.get('mossback')).toBe(fresh);
  expect(catalog.get('Shock')).toBe(impostor);
  expect(catalog.get('Forest')).toBe(base.get('Forest'));
  expect(catalog.printingsOf('Mossback')).toEqual([
    { set: 'wld', setName: 'Wild Things', number: '1', rarity: 'rare' },
  ]);
  expect(catalog.setCodesOf('Shock')).toEqual(['wld']);
  expect(['Mossback', 'Shock', 'Forest'].map(catalog.isCustom)).toEqual([true, true, false]);
  expect(() => catalog.get('Mosback')).toThrow('Did you mean "Mossback"?');
  expect(base.find('Mossback')).toBeUndefined();
  expect(base.get('Shock').types).toEqual(['instant']);
});

test('all its cards come in order of name, each name once', () => {
  const beneath = catalogOf(['B', 'D', 'F'].map((name) => beast(name, 1)));
  const catalog = catalogWith(beneath, setOf(...['G', 'D', 'A', 'C'].map((name) => beast(name, 9))));
  expect(catalog.all().map(({ name, power }) => `${name}${power}`)).toEqual(['A9', 'B1', 'C9', 'D9', 'F1', 'G9']);
  expect([...catalog.each()]).toEqual(catalog.all());
});

test('a reprint shadows nothing, and a different card of a real name does', () => {
  const set = setOf(structuredClone(base.get('Murder')), beast('shock'), beast('Mossback'));
  expect(shadowedBy(set, base)).toEqual(['shock']);
});

test('a deck list finds a custom card whose name looks like a real one with a note', () => {
  const names = ['Shock (v2)', '[CR01] Shock', 'Shock #draft', 'X Shock', 'Shock <new>'];
  const set = names.reduce((all, name) => withCard(all, { rarity: 'common', definition: beast(name) }), setOf());
  const list = readDeckList([...names, 'Shock (M19) 156'].map((name) => `1 ${name}`).join('\n'));
  expect(resolveList(list, catalogWith(base, set)).entries.map(({ card }) => card?.name)).toEqual([...names, 'Shock']);
});

test.each(['Creature 1', 'Commander', '1984', 'Imp [Sideboard]'])(
  'no list could name %j, so no set takes it',
  (name) => {
    expect(() => withCard(setOf(), { rarity: 'common', definition: beast(name) })).toThrow(
      'A deck list would not take',
    );
  },
);
