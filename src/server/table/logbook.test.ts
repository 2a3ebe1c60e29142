import { expect, test } from 'vitest';
import { Logbook } from './logbook.ts';

function page(seq, name = 'Æther\nOwl') {
  const entry = {
    kind: 'damage',
    subject: { kind: 'player', seat: 0 },
    player: 1,
    source: { kind: 'ability', id: 40 + seq, name },
    result: null,
    amount: 3,
    from: null,
    to: null,
    detail: '',
    manner: 'combat',
  };
  return { seq, cause: null, records: [{ entry, subjectAudience: 2, resultAudience: 1 }], gap: null, outcome: null };
}

test('each reader gets the pages that were added after their own place', () => {
  const log = new Logbook();
  const pages = Array.from({ length: 40 }, (_, seq) => page(seq));
  const places = pages.map((each) => {
    const place = log.end;
    log.add(each);
    return place;
  });
  for (const at of [0, 17, 39]) expect(log.pagesFrom(places[at])).toEqual(pages.slice(at));
  log.markRead();
  expect(log.pagesFrom(places[39])).toEqual([pages[39]]);
  expect(log.pagesFrom(log.end)).toEqual([]);
});

test('a move in which nothing happened has no page, and still counts as the last', () => {
  const log = new Logbook();
  log.add(page(1));
  log.add({ ...page(2), records: [] });
  expect([log.pagesFrom(0), log.lastSeq]).toEqual([[page(1)], 2]);
});
