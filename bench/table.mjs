// How soon a table of 200 permanents answers a click in real Chromium, and how much script the first load takes.
import { cpus, loadavg } from 'node:os';
import { bundledCatalog } from '../dist/catalog/lookup.js';
import { Game } from '../dist/engine/index.js';
import { startServer } from '../dist/server/index.js';
import { launchChromium } from '../scripts/chromium.mjs';

const TARGET = { ms: 100, kB: 300 };
const SIDE = { creatures: 80, lands: 20 };
const TABLES = 3;
const CLICKS_PER_TABLE = SIDE.lands;
const BASICS = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'];

function crowdedGame(step) {
  const catalog = bundledCatalog();
  // Nothing may trigger on the way to the attack.
  const isQuiet = (card) => card.name !== 'Phylactery Lich' && !JSON.stringify(card).includes('begin_combat');
  const creatures = catalog
    .all()
    .filter((card) => card.types.includes('creature') && card.toughness > 0 && isQuiet(card));
  const basics = (count) => Array.from({ length: count }, (_, index) => catalog.get(BASICS[index % BASICS.length]));
  const objects = [creatures.slice(0, SIDE.creatures), creatures.slice(-SIDE.creatures)].flatMap((own, owner) =>
    Object.entries({ battlefield: [...own, ...basics(SIDE.lands)], hand: basics(7), library: basics(30) }).flatMap(
      ([zone, cards]) => cards.map((card) => ({ what: { card }, zone, owner })),
    ),
  );
  return Game.fromPosition({ seed: 1, players: [{}, {}], objects, active: 0, step, log: true });
}

/** Runs in the page. From the next click until the first frame in which `attribute` has changed has been drawn. */
function timeNextClick(attribute) {
  const time = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The click changed nothing.')), 30_000);
    let clickedAt;
    addEventListener('click', ({ timeStamp }) => (clickedAt = timeStamp), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      observer.disconnect();
      // A message posted from a frame's callback is delivered once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - clickedAt);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(document.body, { subtree: true, attributeFilter: [attribute] });
  });
  return { time };
}

async function timeClicks(browser, server, { step, lead, control, attribute }) {
  const times = [];
  let tiles = 0;
  for (let round = 0; round < TABLES; round++) {
    const seats = [{ name: 'Ada' }, { name: 'Ben' }];
    const { table, tokens } = await server.openTable({ game: crowdedGame(step), seats });
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${server.url}/t/${table}#seat=${tokens[0]}`);
    await lead?.(page);
    for (let click = 0; click < CLICKS_PER_TABLE; click++) {
      const target = page.locator(control).first();
      await target.hover();
      await page.waitForFunction(() => document.getAnimations().length === 0 && !document.querySelector('[data-busy]'));
      tiles = Math.max(tiles, await page.locator('.tile').count());
      const timing = await page.evaluateHandle(timeNextClick, attribute);
      await target.click();
      times.push(await timing.evaluate(({ time }) => time));
    }
    await page.close();
  }
  return { times: times.sort((a, b) => a - b), tiles };
}

/** Chromium accepts Brotli from this machine and over HTTPS, but only gzip over a home network's plain HTTP. */
async function scriptSizes(browser, server) {
  const page = await browser.newPage();
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request));
  await page.goto(server.url, { waitUntil: 'networkidle' });
  const sizes = { received: 0, gzip: 0 };
  for (const request of scripts) {
    sizes.received += (await request.sizes()).responseBodySize;
    const { headers } = await fetch(request.url(), { method: 'HEAD', headers: { 'accept-encoding': 'gzip' } });
    sizes.gzip += Number(headers.get('content-length'));
  }
  await page.close();
  return sizes;
}

const CLICKS = {
  'Picking an attacker, in the page': {
    step: 'begin_combat',
    async lead(page) {
      await page.getByRole('button', { name: 'Pass to attackers' }).click();
      await page.getByRole('button', { name: 'No attack' }).waitFor();
    },
    control: '[aria-label^="Creatures"] [data-mark="playable"]',
    attribute: 'data-mark',
  },
  'Tapping a land, through the server': {
    step: 'main1',
    control: '[aria-label="Lands"] [data-mark="usable"]',
    attribute: 'data-seq',
  },
};

const browser = await launchChromium();
const server = await startServer({ db: ':memory:', port: 0, botDelayMs: 0 });
try {
  console.log(`Chromium ${browser.version()} without a GPU, 1440x900; ${cpus().length} x ${cpus()[0]?.model}`);
  console.log(
    `From a click to the painted frame, with ${2 * (SIDE.creatures + SIDE.lands)} permanents (target ${TARGET.ms} ms):`,
  );
  for (const [title, clicks] of Object.entries(CLICKS)) {
    const { times, tiles } = await timeClicks(browser, server, clicks);
    const [median, worst] = [times[times.length >> 1], times.at(-1)].map(Math.round);
    console.log(`  ${title}: median ${median} ms, worst ${worst} ms (${times.length} clicks, ${tiles} tiles)`);
  }
  const { received, gzip } = await scriptSizes(browser, server);
  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  console.log(`Script in the first load (target ${TARGET.kB} kB): ${kB(received)} as received, ${kB(gzip)} with gzip`);
  console.log(`Load average meanwhile: ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  await server.close();
}
