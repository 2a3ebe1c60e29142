import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import { DESKTOP, inChromium, PHONE } from '../support/browser.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import { adaWith, setTable } from '../support/set-table.ts';

/** Runs in the page. The names of cards and players, word by word, that are cut off or have something over them. */
function spoiltNames() {
  // Hit testing would otherwise pass through what is only drawn.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('[data-ids], [data-ids] * { pointer-events: auto !important }');
  document.adoptedStyleSheets = [sheet];
  const names = [...document.querySelectorAll('.tile-name, .attachment, .hand .card-name, .plaque bdi')];
  const spoilt = names.flatMap((name) => {
    name.scrollIntoView({ block: 'center', inline: 'center' });
    const range = document.createRange();
    range.selectNodeContents(name);
    const holder = name.closest('[data-ids], .plaque');
    const frame = holder.getBoundingClientRect();
    const problems = [...range.getClientRects()].flatMap(({ left, right, top, bottom, height }) => {
      if (left < frame.left - 1 || right > frame.right + 1 || bottom > frame.bottom + 1) return ['spills out'];
      const across = [left + 2, (left + right) / 2, right - 2];
      const points = across.flatMap((x) => [top + height / 3, bottom - height / 3].map((y) => [x, y]));
      const others = points.map(([x, y]) => document.elementFromPoint(x, y)).filter((hit) => !name.contains(hit));
      return others.map((hit) => `is under ${hit?.getAttribute('class') ?? 'the edge of the screen'}`);
    });
    if (name.scrollWidth > name.clientWidth + 1 && name.clientWidth > 0) problems.push('is clipped');
    return [...new Set(problems)].map((problem) => `${name.textContent} ${problem}`);
  });
  document.adoptedStyleSheets = [];
  return { checked: names.length, spoilt };
}

/** How far each end of an arrow is from the thing that it should touch. */
async function arrowGaps(arrow, from, to) {
  const ends = await arrow.evaluate((path) =>
    [0, path.getTotalLength()].map((length) => path.getPointAtLength(length)).map(({ x, y }) => ({ x, y })),
  );
  const boxes = [await from.boundingBox(), await to.boundingBox()];
  return boxes.map(({ x, y, width, height }, index) => {
    const end = ends[index];
    return Math.max(x - end.x, end.x - x - width, y - end.y, end.y - y - height, 0);
  });
}

function expectArrow(player, kind, from, to) {
  const gaps = () => arrowGaps(player.page.locator(`.arrow.${kind}`), from, to);
  return expect.poll(async () => Math.max(...(await gaps()))).toBeLessThan(8);
}

inChromium('the table', () => {
  test('shows which lands would pay, and takes the mana that was tapped by hand in their place', async () => {
    const ada = await adaWith({ battlefield: ['Mountain', 'Forest', 'Island'], hand: ['Lightning Strike'] });
    const paying = ada.side('Ada').locator('[data-paying]');
    await ada.card('Lightning Strike').hover();
    await expectCount(paying, 2);
    await expectText(paying, 'Mountain');
    const [spared, spent] = /Forest/.test(await paying.allInnerTexts()) ? ['Forest', 'Island'] : ['Island', 'Forest'];

    await ada.pick(spent);
    await expectText(ada.page.getByTitle('Mana in the pool'), '×1');
    await ada.pick('Lightning Strike', 'Ben');
    await expect.poll(() => ada.life('Ben')).toBe(17);
    expect(await ada.labelOf(spent)).toMatch('tapped');
    expect(await ada.labelOf(spared)).not.toMatch('tapped');
  });

  test('says why a card cannot be played, and why a creature is the size that it is', async () => {
    const ada = await adaWith({
      battlefield: [
        '2 Forest',
        { card: 'Centaur Courser', counters: [{ counter: '+1/+1', count: 1 }], damage: 2 },
        { card: 'Oakenform', on: 'Centaur Courser' },
        'Aggressive Mammoth',
      ],
      hand: ['Colossal Dreadmaw', 'Titanic Growth'],
    });
    await ada.card('Colossal Dreadmaw').hover();
    await expectText(ada.page.locator('.hover-inspection'), /Why not now\? .*(mana|paid)/);
    await ada.pick('Titanic Growth', 'Centaur Courser');
    await expectText(ada.card('Centaur Courser'), /trample.*1 × \+1\/\+1.*2 damage.*11\s?\/\s?11/i);
    const whole = await ada.read(ada.card('Centaur Courser'));
    expect(whole).toMatch(/Granted\s*Trample/i);
    expect(whole).toMatch('Oakenform: Gets +3/+3.');
    expect(whole).toMatch('Titanic Growth: Gets +4/+4 until end of turn.');
    expect(whole).toMatch('Aggressive Mammoth: Has trample.');
    await expectAccessible(ada);
  });

  test("keeps the log's newest line in sight while a card is previewed", async () => {
    const ada = await adaWith({ battlefield: ['5 Mountain'], hand: ['5 Shock', 'Colossal Dreadmaw'] });
    await ada.page.setViewportSize({ width: 1280, height: 640 });
    for (let cast = 1; cast <= 5; cast++) {
      await ada.pick('Shock', 'Ben');
      await expect.poll(() => ada.life('Ben')).toBe(20 - 2 * cast);
    }
    await ada.card('Colossal Dreadmaw').hover();
    const log = ada.page.getByRole('log', { name: 'Game log' });
    const isInSight = async () => {
      const parts = [ada.page.locator('.hover-inspection'), log, log.locator('.line').last()];
      const [preview, frame, line] = await Promise.all(parts.map((part) => part.boundingBox()));
      return line.y >= preview.y + preview.height && line.y + line.height <= frame.y + frame.height;
    };
    await expect.poll(isInSight).toBe(true);
  });

  test('keeps the stack in sight on a short window while a card is previewed, or else its top', async () => {
    for (const spells of [1, 4]) {
      const own = { battlefield: ['Mountain'], hand: ['Shock', 'Aggressive Mammoth'] };
      const ada = await adaWith(own, { stack: [`${spells} Divination`] }, { viewport: { width: 1280, height: 600 } });
      await ada.card('Aggressive Mammoth').hover();
      const parts = [spells === 1 ? '.stack' : '.stack-item', '.hover-inspection', '.hover-inspection .why-not'];
      const [kept, preview, note] = await Promise.all(
        parts.map((part) => ada.page.locator(part).first().boundingBox()),
      );
      expect(preview.y).toBeGreaterThanOrEqual(Math.floor(kept.y + kept.height));
      expect(note.y + note.height).toBeLessThan(preview.y + preview.height);
    }
  });

  test('shows what a permanent holds in exile, until it leaves', async () => {
    const ada = await adaWith(
      { battlefield: ['6 Plains'], hand: ['Banishing Light', 'Invoke the Divine'] },
      { battlefield: ['Serra Angel'] },
    );
    await ada.pick('Banishing Light');
    const held = ada.page.getByRole('button', { name: /^Serra Angel.*exiled with Banishing Light/ });
    await expectText(held, /Exiled\s*Serra Angel/);
    await ada.card('Banishing Light').hover();
    await expectText(ada.page.locator('.hover-inspection'), 'Holds in exile: Serra Angel');
    await ada.pick('Invoke the Divine');
    await expectCount(held, 0);
  });

  test('opens every zone of every player, and shows only what I may know', async () => {
    const ada = await adaWith(
      { hand: ['Shock'], graveyard: ['Divination'], exile: ['Lava Axe'] },
      { hand: ['Cancel'], graveyard: ['Walking Corpse', 'Duress'] },
    );
    const zones = {
      'Ada: hand, 2': /Shock.*Plains/,
      'Ada: library, 20': /Close 20 cards are hidden from you\.$/,
      'Ada: graveyard, 1': /Divination.*Draw two cards/,
      'Ada: exile, 1': /Lava Axe/,
      'Ben: hand, 2': /Close 2 cards are hidden from you\.$/,
      'Ben: library, 20': /Close 20 cards are hidden from you\.$/,
      'Ben: exile, 0': /It is empty/,
      'Ben: graveyard, 2': /Duress.*Walking Corpse/,
    };
    for (const [zone, contents] of Object.entries(zones)) {
      await ada.page.keyboard.press('Escape');
      await ada.press(zone);
      await expectText(ada.dialog(), contents);
    }
    await expectAccessible(ada);
  });

  test.each([
    ['1440x900', DESKTOP],
    ['390x844', PHONE],
  ])('never cuts off or covers a name, with 48 permanents and a stack at %s', async (_, viewport) => {
    const longestWord = ({ name }) => Math.max(...name.split(' ').map((word) => word.length));
    const all = bundledCatalog().all();
    const creatures = all.filter(({ types, toughness }) => types.includes('creature') && toughness > 0);
    const awkward = [
      ...new Set([
        ...creatures.toSorted((a, b) => b.name.length - a.name.length).slice(0, 14),
        ...creatures.toSorted((a, b) => longestWord(b) - longestWord(a)),
      ]),
    ].map(({ name }, index) => ({ card: name, tapped: index % 3 === 1, sick: index % 4 === 0 }));
    const rest = ['3 Mountain', { card: '2 Submerged Boneyard', tapped: true }, "Magistrate's Scepter"];
    const ada = await adaWith(
      {
        battlefield: [...awkward.slice(0, 17), ...rest, { card: 'Prodigious Growth', on: awkward[1].card }],
        hand: ['2 Shock', 'Ajani, Adversary of Tyrants', 'Metamorphic Alteration', 'Transmogrifying Wand'],
      },
      { battlefield: [...awkward.slice(17, 35), ...rest] },
      { viewport },
    );
    await ada.press('Hold priority');
    await ada.pick('Shock', 'Ben', 'Shock');
    await expectText(ada.prompt, 'Choose a target');
    const { checked, spoilt } = await ada.page.evaluate(spoiltNames);
    expect(checked).toBeGreaterThan(45);
    expect(spoilt).toEqual([]);
  });

  test('shrinks its tiles for a crowd, and gives them their size back when the crowd is gone', async () => {
    const crowd = Array.from({ length: 40 }, (_, count) => ({
      card: 'Walking Corpse',
      counters: [{ counter: '+1/+1', count: count + 1 }],
    }));
    const ada = await adaWith(
      { battlefield: ['5 Plains', 'Manalith'], hand: ['Cleansing Nova'] },
      { battlefield: [...crowd, 'Manalith'] },
    );
    const heightFor = (player) => ada.card('Manalith', ada.side(player)).evaluate((tile) => tile.offsetHeight);
    const [roomy, crowded] = [await heightFor('Ada'), await heightFor('Ben')];
    expect(crowded).toBeLessThan(roomy);
    await ada.pick('Cleansing Nova');
    await ada.press(/Destroy all creatures/);
    await expect.poll(() => heightFor('Ben')).toBe(roomy);
  });

  test('draws arrows from an attacker to its defender, and from a blocker to its attacker', async () => {
    const table = await setTable([{ battlefield: ['Onakke Ogre'] }, { battlefield: ['Walking Corpse'] }]);
    const [ada, ben] = [await table.sit(0), await table.sit(1)];
    await ada.press('Pass to attackers');
    await ada.pick('Onakke Ogre');
    await expectArrow(ada, 'attack', ada.card('Onakke Ogre'), ada.card('Ben'));
    await ada.press('Attack with 1');
    await ben.pick('Walking Corpse');
    await expectArrow(ben, 'block', ben.card('Walking Corpse'), ben.card('Onakke Ogre'));
    await ben.page.setViewportSize(PHONE);
    await expectArrow(ben, 'block', ben.card('Walking Corpse'), ben.card('Onakke Ogre'));
  });

  test.each([
    ['moves what is played', 'no-preference', true],
    ['keeps still for someone who prefers reduced motion', 'reduce', false],
  ])('%s', async (_, reducedMotion, isMoving) => {
    const ada = await adaWith({ battlefield: ['2 Swamp'], hand: ['Walking Corpse'] }, {}, { reducedMotion });
    const motions = await ada.page.evaluateHandle(() => {
      const seen = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...args) {
        seen.push('animate');
        return animate.apply(this, args);
      };
      addEventListener('transitionrun', () => seen.push('transition'));
      addEventListener('animationstart', ({ target }) => {
        if (getComputedStyle(target).animationDuration !== '0s') seen.push('animation');
      });
      return seen;
    });
    await ada.pick('Walking Corpse');
    await expectCount(ada.card('Walking Corpse', ada.side('Ada')), 1);
    await ada.press('Menu');
    await ada.press('Close');
    expect((await motions.jsonValue()).length > 0).toBe(isMoving);
  });

  test('has a menu with help and a link for spectators', async () => {
    const ada = await adaWith({});
    await ada.press('Menu');
    await expectAccessible(ada);
    for (const [item, words] of [
      ['How to play, and keys', 'Press the main button'],
      ['Invite spectators', 'This link works only on this machine.'],
    ]) {
      await ada.press(item);
      await expectText(ada.dialog(), words);
      await expectAccessible(ada);
      await ada.press('Close');
      await ada.press('Menu');
    }
  });

  test('saves a report of a problem, without the cards that I cannot see', async () => {
    const ada = await adaWith({ hand: ['Shock'] }, { hand: ['Lava Axe'] });
    await ada.press('Menu');
    await ada.press('Report a problem');
    await ada.type(/^What went wrong/, 'Nothing at all');
    await expectAccessible(ada);
    const [download] = await Promise.all([ada.page.waitForEvent('download'), ada.press('Save the position')]);
    const report = readFileSync(await download.path(), 'utf8');
    expect(report).toMatch(/Nothing at all.*Shock/s);
    expect(report).not.toMatch('Lava Axe');
  });

  test('brings a card that can be played into sight on a phone', async () => {
    const ada = await adaWith({ battlefield: ['5 Mountain'], hand: ['5 Island', 'Lava Axe'] }, {}, { input: 'touch' });
    await ada.pick(ada.card('Island', ada.hand));
    await expect
      .poll(async () => {
        const { x, width } = await ada.card('Lava Axe').boundingBox();
        return x + width;
      })
      .toBeLessThanOrEqual(PHONE.width);
  });

  test('keeps the log and the chat behind one button on a phone, which counts what is unread', async () => {
    const table = await setTable([{}, {}]);
    const [ada, watcher] = [await table.sit(0, { input: 'touch' }), await table.watch()];
    await watcher.type('Chat message', 'Good luck');
    await watcher.press('Send');
    await expectAccessible(watcher);
    await ada.press(/^Chat \+1/);
    await expectText(ada.dialog('Log and chat'), '(watching) Good luck');
    await expectAccessible(ada);
  });
});
