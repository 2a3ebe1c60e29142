// Someone at a browser, who knows only what the page shows: roles, labels and marks.
import type { Locator, Page } from 'playwright-core';

export type Input = 'mouse' | 'touch' | 'keyboard';
type Name = string | RegExp;

const MOST_KEYS = 200;
const REQUIRED_BLOCKS = 'Make the required blocks';
const OPEN_OPTIONS = '.options button:not([aria-pressed="true"])';

/** The start of a card's label: "Shock, red, Instant" or, for a pile, "3 of, Forest, ...". */
function labelled(name: Name): RegExp {
  return typeof name === 'string' ? new RegExp(`^(\\d+ of,? )?${name.replace(/[^\w ]/g, '\\$&')}(,|$)`) : name;
}

export class Player {
  readonly page: Page;
  readonly input: Input;
  readonly #givenUp = new Set<string>();
  #lastPlayed = '';

  constructor(page: Page, input: Input) {
    this.page = page;
    this.input = input;
  }

  /** What can be reached: the open dialog, or else the whole page. */
  get front() {
    return this.page.locator('body:not(:has(dialog[open])), dialog[open]').last();
  }

  get prompt() {
    return this.page.locator('[role="status"][data-seq]');
  }

  get hand() {
    return this.page.getByRole('region', { name: 'Hand', exact: true });
  }

  get stack() {
    return this.page.getByRole('region', { name: /^Stack/ });
  }

  get log() {
    return this.page.getByRole('log', { name: 'Game log' });
  }

  side(player: string) {
    return this.page.getByRole('region', { name: `Battlefield of ${player},` });
  }

  dialog(name?: Name) {
    return this.page.getByRole('dialog', { name });
  }

  button(name: Name) {
    return this.front.getByRole('button', { name, exact: true });
  }

  link(name: Name) {
    return this.front.getByRole('link', { name, exact: true });
  }

  field(name: Name) {
    return this.front.getByLabel(name, { exact: true });
  }

  /** A card, a pile or a player. */
  card(name: Name, within = this.front) {
    return within.getByLabel(labelled(name)).and(this.page.locator('[data-ids]'));
  }

  labelOf(name: Name, within?: Locator) {
    return this.card(name, within).first().getAttribute('aria-label');
  }

  labelsIn(within: Locator) {
    return within.locator('[data-ids]').evaluateAll((all) => all.map((each) => each.ariaLabel));
  }

  async life(player: string) {
    return Number((await this.labelOf(player, this.page.getByRole('main')))?.match(/(-?\d+) life/)?.[1]);
  }

  /** Waits until the server has answered whatever was sent, and asks this player something. */
  async asked() {
    await this.page.waitForFunction(() => document.querySelector('[data-asking]:not([data-busy])') !== null);
  }

  async press(target: Name | Locator) {
    const control = typeof target === 'string' || target instanceof RegExp ? this.button(target) : target;
    if (this.input === 'mouse') await control.click();
    else if (this.input === 'touch') await control.tap();
    else await this.page.keyboard.press((await this.reach(control)) === 'INPUT' ? 'Space' : 'Enter');
  }

  /** Presses each card or player in turn, once the table marks it as worth pressing. */
  async pick(...names: readonly (Name | Locator)[]) {
    for (const name of names) {
      await this.asked();
      const card = typeof name === 'string' || name instanceof RegExp ? this.card(name) : name;
      await this.press(card.and(this.page.locator('[data-mark]')).first());
    }
  }

  async type(name: Name, text: string) {
    if (this.input !== 'keyboard') return this.field(name).fill(text);
    await this.reach(this.field(name));
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.insertText(text);
  }

  /** Moves the focus there with keys alone, and gives the element's tag. */
  async reach(control: Locator) {
    const element = await control.elementHandle();
    for (let count = 0; count < MOST_KEYS; count++) {
      const { key, tag } = await element.evaluate(keyTowards);
      if (key === null) return tag;
      await this.page.keyboard.press(key);
    }
    throw new Error(`The keyboard cannot reach ${control}.`);
  }

  /** Opens the whole card: by a right click, the I key or a long press. */
  async read(card: Locator) {
    if (this.input === 'mouse') await card.click({ button: 'right' });
    else if (this.input === 'touch') await this.#hold(card);
    else {
      await this.reach(card);
      await this.page.keyboard.press('i');
    }
    return this.dialog().innerText();
  }

  async #hold(card: Locator) {
    await card.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await card.boundingBox();
    const screen = await this.page.context().newCDPSession(this.page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await this.dialog().waitFor();
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await screen.detach();
  }

  /** On the home page, the set-up page or an invitation. */
  async introduce(name: string, deckList: string) {
    await this.type('Your name', name);
    if (this.input === 'keyboard') {
      await this.reach(this.front.getByRole('radio', { checked: true }));
      await this.page.keyboard.press('ArrowDown');
    } else await this.press(this.front.getByRole('radio', { name: 'My own list' }));
    await this.type(/^One card a line/, deckList);
  }

  /**
   * Plays all that it can in the first way offered, aims at an opponent, attacks with everything and blocks only when it
   * must. It gives the result's title, or null when it is first asked something in turn `untilTurn` or later.
   */
  async play({ untilTurn = Number.POSITIVE_INFINITY, afterMove = async () => {} } = {}) {
    const seen = new Set<string>();
    for (;;) {
      const sight = await (await this.page.waitForFunction(glance, OPEN_OPTIONS)).jsonValue();
      if (sight.result !== undefined) return sight.result;
      if (sight.turn >= untilTurn) return null;
      const { refusal, ...position } = sight;
      const key = JSON.stringify(position);
      if (refusal !== undefined && seen.has(key)) await this.#giveUp(sight);
      else await this.#move(sight);
      seen.add(key);
      await afterMove();
    }
  }

  async #move({ turn, isInDialog, main, isMainReady, others, options, playable, targets, foes }) {
    const marked = (label: string) => this.front.locator(`[data-mark][aria-label=${JSON.stringify(label)}]`).first();
    if (others.includes('Attack with all')) return this.#command('Attack with all', 'a');
    if (main === 'No blocks' && others.includes(REQUIRED_BLOCKS)) return this.press(REQUIRED_BLOCKS);
    const card = playable.find((label) => !this.#givenUp.has(`${turn} ${label}`));
    if (card !== undefined) {
      this.#lastPlayed = `${turn} ${card}`;
      return this.press(marked(card));
    }
    if (isMainReady) return isInDialog ? this.press(main) : this.#command(main, 'p');
    if (options > 0) return this.press(this.front.locator(OPEN_OPTIONS).first());
    return this.press(marked(foes[0] ?? targets[0]));
  }

  /** The same answer would be refused again, so the spell is taken back and left alone for the turn. */
  async #giveUp({ others, refusal }) {
    if (!others.includes('Cancel')) throw new Error(`The only answer that this player knows was refused: ${refusal}`);
    this.#givenUp.add(this.#lastPlayed);
    await this.press('Cancel');
  }

  #command(name: string, key: string) {
    return this.input === 'keyboard' ? this.page.keyboard.press(key) : this.press(name);
  }
}

/** Runs in the page. N goes to the next marked card, and Tab to everything else. */
function keyTowards(element: HTMLElement) {
  const here = document.activeElement;
  const isBefore = here.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
  const key = element.matches('[data-mark]:not([data-mark="usable"])') ? 'N' : 'Tab';
  return { tag: element.tagName, key: here === element ? null : isBefore ? `Shift+${key}` : key };
}

/** Runs in the page. It is null until there is a decision to make or a result to read. */
function glance(openOptions: string) {
  const dialog = document.querySelector('dialog[open]');
  const title = dialog?.querySelector('h2')?.textContent;
  if (/^(Victory|Defeat|A draw|Game over|Game stopped)$/.test(title)) return { result: title };
  const prompt = document.querySelector('[data-asking]:not([data-busy])');
  if (prompt === null) return null;
  const front = dialog ?? document;
  const labels = (selector: string) => [...front.querySelectorAll(selector)].map((each) => each.ariaLabel);
  const main = front.querySelector(dialog ? 'footer .primary' : '[aria-keyshortcuts="p"]');
  const ownLife = [...document.querySelectorAll('[aria-label*=" life"][aria-label*="to act"]')].map(
    (each) => each.ariaLabel,
  );
  const targets = labels('[data-mark="targetable"]');
  return {
    turn: Number(document.querySelector('[aria-label="Players and turn"]').textContent.match(/Turn (\d+)/)?.[1] ?? 0),
    seq: prompt.getAttribute('data-seq'),
    refusal: document.querySelector('[role="alert"][popover]')?.textContent,
    isInDialog: dialog !== null,
    main: main?.textContent,
    isMainReady: main?.ariaDisabled === 'false',
    others: [...front.querySelectorAll('button[aria-disabled]')].map((each) => each.textContent),
    options: front.querySelectorAll(openOptions).length,
    playable: labels('[aria-label="Hand"] [data-mark="playable"]'),
    targets,
    foes: targets.filter((label) => /, -?\d+ life/.test(label) && !ownLife.includes(label)),
  };
}
