import { expect, test } from 'vitest';
import { inChromium, visit } from '../support/browser.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import { setTable } from '../support/set-table.ts';
import { testServer } from '../support/test-server.ts';

const PIXEL = '<svg xmlns="http://www.w3.org/2000/svg" width="488" height="680"/>';

/** Stands in for Scryfall. Like the real one it leaves out what it lacks, and it answers in an order of its own. */
async function scryfallStandIn({ page }) {
  const picture = (file) => ({ image_uris: { normal: `https://cards.scryfall.io/${file}.svg` } });
  const cards = [
    { name: 'Shivan Dragon', ...picture('shivan') },
    {
      name: 'Nicol Bolas, the Ravager // Nicol Bolas, the Arisen',
      card_faces: [
        { name: 'Nicol Bolas, the Ravager', ...picture('ravager') },
        { name: 'Nicol Bolas, the Arisen', ...picture('arisen') },
      ],
    },
  ];
  const lookups = [];
  await page.route('https://cards.scryfall.io/**', (route) =>
    route.fulfill({ contentType: 'image/svg+xml', body: PIXEL }),
  );
  await page.route('https://api.scryfall.com/cards/collection', (route) => {
    const names = route
      .request()
      .postDataJSON()
      .identifiers.map(({ name }) => name);
    lookups.push(names);
    const data = cards.filter((card) => card.name.split(' // ').some((face) => names.includes(face)));
    return route.fulfill({ json: { data }, headers: { 'access-control-allow-origin': '*' } });
  });
  return lookups;
}

inChromium('the home page', () => {
  test("shows a deck's cards, and says what is wrong with a list of my own", async () => {
    const ada = await visit((await testServer()).url, { expected: /status of 400/ });
    await expectText(ada.page.getByRole('contentinfo'), 'unofficial fan project');
    await ada.press(ada.front.getByRole('radio', { name: /^Stampede/ }));
    await ada.press('See the cards in Stampede');
    await expectText(ada.dialog('Stampede'), /Forest.*\d+ in the deck/);
    await expectAccessible(ada);
    await ada.press('Close');
    await ada.introduce('Ada', '20 Mountain\n4 Shok');
    await ada.press('Play a bot');
    await expectText(ada.page.getByRole('alert'), /Line 2: .*Shok.*Shock/);
    await ada.button(/^Use Shock/).waitFor();
    await expectText(
      ada.page.getByRole('region', { name: 'Missing cards' }),
      /cards import --download.*restart the server.*4 Shok/,
    );
    await expectAccessible(ada);
    await ada.press(/^Use Shock/);
    await expectText(ada.front, 'Legal in Casual');
    expect(await ada.page.getByRole('textbox', { name: /One card a line/ }).inputValue()).toBe(
      'Deck\n20 Mountain\n4 Shock\n',
    );
  });

  test('takes a deck file that is opened or dropped, and keeps the list when one is refused', async () => {
    const ada = await visit((await testServer()).url, { expected: /status of 400/ });
    await ada.introduce('Ada', '40 Forest');
    const list = ada.page.getByRole('textbox', { name: /One card a line/ });
    const open = (name: string, buffer: Buffer) =>
      ada.page.getByLabel('Open a file').setInputFiles({ name, mimeType: '', buffer });

    await open('deck.xlsx', Buffer.from('PK\u0003\u0004\0\0'));
    await expectText(ada.page.getByRole('alert'), 'This is not a text file');
    await list.fill('Forest'.repeat(6000));
    await expectText(ada.page.getByRole('alert'), 'Line 1: This line is longer than 500 characters');
    expect(await list.inputValue()).toBe('40 Forest');

    await open('long.csv', Buffer.from(`Count,Name,Remark\n${`1,Swamp,${'a'.repeat(2000)}\n`.repeat(40)}`));
    await expect.poll(() => list.inputValue()).toBe('Deck\n40 Swamp\n');

    await open('deck.txt', Buffer.from('\ufeff40 Plains\r\n', 'utf16le'));
    await expect.poll(() => list.inputValue()).toBe('40 Plains\n');
    await expectCount(ada.page.getByRole('alert'), 0);
    await expectAccessible(ada);

    const dataTransfer = await ada.page.evaluateHandle(() => {
      const dropped = new DataTransfer();
      dropped.items.add(new File(['Name;Count\nIsland;40'], 'deck.csv'));
      return dropped;
    });
    await list.dispatchEvent('drop', { dataTransfer });
    await expect.poll(() => list.inputValue()).toContain('Island;40');
    await ada.press('Play a bot');
    await expectText(ada.dialog(/./), 'Island');
  });

  test('is offered when an address leads nowhere', async () => {
    const { url } = await testServer();
    const ada = await visit(`${url}/t/nothing`, { expected: /status of 404/ });
    await expectText(ada.front, 'This table cannot be opened');
    await expectAccessible(ada);
    await ada.page.goto(`${url}/replay/nothing`);
    await expectText(ada.front, 'This replay cannot be opened');
    await ada.press(ada.link('Home'));
    await expectCount(ada.button('Play a bot'), 1);
  });
});

inChromium('the lobby', () => {
  test('lists an open table, first to join and then to watch', async () => {
    const { url } = await testServer();
    const ada = await visit(`${url}/new`);
    await ada.type('Your name', 'Ada');
    await ada.press(ada.front.getByRole('checkbox', { name: 'Open table' }));
    await expectAccessible(ada);
    await ada.press('Create the table');
    await ada.field('Link to take a seat').waitFor();
    await expectAccessible(ada);

    const ben = await visit(`${url}/lobby`);
    await ben.link('Join: Ada').waitFor();
    await expectAccessible(ben);
    await ben.press(ben.link('Join: Ada'));
    await ben.type('Your name', 'Ben');
    await expectAccessible(ben);
    await ben.press('Take a seat');
    await expectCount(ada.hand.getByRole('listitem'), 7);

    const watcher = await visit(`${url}/lobby`);
    await watcher.press(watcher.link('Watch: Ada, Ben'));
    await expectCount(watcher.button('You are watching'), 1);
  });
});

inChromium('an invitation', () => {
  test('says how far its link reaches, and how to open it further', async () => {
    const { url, port } = await testServer();
    const ada = await visit(url);
    await ada.press('Play a friend');
    await expectText(ada.front, /works only on this machine.*--host 0\.0\.0\.0.*--public-url/);
    expect(await ada.field('Link to take a seat').inputValue()).toMatch(`${url}/t/`);

    // A test listens on loopback alone, so the server's word on the home network is put in its mouth.
    const linkBase = `http://192.0.2.1:${port}`;
    await ada.page.route('**/api/info', (route) => route.fulfill({ json: { reach: 'network', linkBase, port } }));
    await ada.page.reload();
    await expectText(ada.front, /works only on your local network.*--public-url/);
    expect(await ada.field('Link to take a seat').inputValue()).toMatch(`${linkBase}/t/`);
  });

  test('starts with the public address when there is one, and has no warning', async () => {
    const ada = await visit((await testServer({ publicUrl: 'https://magic.example.org' })).url);
    await ada.press('Play a friend');
    expect(await ada.field('Link to take a seat').inputValue()).toMatch(
      /^https:\/\/magic\.example\.org\/t\/.+#invite=/,
    );
    expect(await ada.front.innerText()).not.toMatch('works only');
  });
});

inChromium('a replay', () => {
  test('steps both ways, and a shared link opens it at the same moment for anyone', async () => {
    const table = await setTable([
      { battlefield: ['2 Mountain'], hand: ['2 Shock'] },
      { life: 4, hand: ['Lava Axe'] },
    ]);
    const ada = await table.sit(0);
    await ada.pick('Shock', 'Ben', 'Shock', 'Ben');
    await ada.press(ada.link('Watch the replay'));
    await expectText(ada.page.getByRole('status'), /^1 of/);
    expect(await ada.life('Ben')).toBe(4);
    while ((await ada.life('Ben')) > 0) await ada.press('Forward');
    while ((await ada.life('Ben')) === 0) await ada.page.keyboard.press('ArrowLeft');
    expect(await ada.life('Ben')).toBe(2);
    await expectAccessible(ada);
    const moment = await ada.page.getByRole('status').innerText();
    await ada.press('Share');
    const link = await ada.field('From this moment').inputValue();
    await expectAccessible(ada);

    const stranger = await visit(link);
    await expectText(stranger.page.getByRole('status'), moment);
    expect(await stranger.life('Ben')).toBe(2);
    await stranger.press('Other seat');
    await expectCount(stranger.card('Lava Axe', stranger.hand), 1);
    await stranger.press('Turn back');
    expect(await stranger.life('Ben')).toBe(4);
  });
});

inChromium('the gallery', () => {
  test('finds cards by their words, colour and type, and keeps the search in its address', async () => {
    const ada = await visit(`${(await testServer()).url}/cards`);
    const cards = ada.page.getByRole('main').getByRole('listitem');
    await expectText(ada.page.getByRole('status'), 'showing 1 to 60');
    await ada.press('Next');
    await expectText(ada.page.getByRole('status'), 'showing 61 to 120');
    await ada.field('Search').pressSequentially('damage any target');
    await ada.press('red');
    await ada.field('Type').selectOption('instant');
    await expectText(cards, /^Burst Lightning.*Lightning Strike.*Shock/);
    await expectCount(cards.filter({ hasNotText: /Instant.*any target/s }), 0);
    const found = await cards.allInnerTexts();
    await ada.page.reload();
    await expect.poll(() => cards.allInnerTexts()).toEqual(found);
    await expectAccessible(ada);
  });

  test('asks nothing outside until I opt in, and then matches images by name, face by face', async () => {
    const expected = /^Asked outside: https:\/\/(api\.scryfall\.com|cards\.scryfall\.io)\//;
    const ada = await visit((await testServer()).url, { expected });
    const lookups = await scryfallStandIn(ada);
    const imageOf = (name) => ada.page.getByRole('img', { name }).getAttribute('src');
    await ada.press(ada.link('Cards'));
    await ada.type('Search', 'dragon flying');
    await expectText(ada.front, /Nicol Bolas, the Ravager.*Shivan Dragon/);
    const optIn = ada.front.getByRole('checkbox', { name: 'Card images' });
    expect(await optIn.isChecked()).toBe(false);
    expect(lookups).toEqual([]);

    await ada.press(optIn);
    expect(await imageOf(/^Shivan Dragon/)).toMatch('shivan');
    expect(await imageOf(/^Nicol Bolas, the Ravager/)).toMatch('ravager');
    await ada.press('Turn over');
    expect(await imageOf(/^Nicol Bolas, the Arisen/)).toMatch('arisen');
    await expectText(ada.front, 'Volcanic Dragon');

    await ada.page.reload();
    expect(await imageOf(/^Shivan Dragon/)).toMatch('shivan');
    expect(lookups).toHaveLength(1);
    await ada.press(optIn);
    await expectCount(ada.page.locator('img[src*="scryfall"]'), 0);
  });
});
