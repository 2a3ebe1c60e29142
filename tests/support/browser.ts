// Real Chromium, and visitors to a test's server. Anything that a page complains of fails the test.
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { type Input, Player } from './page-player.ts';
import { skipsBrowser } from './skip-notice.ts';

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };
const PATIENCE_MS = 60_000;

let browser: Browser;

export function inChromium(title: string, tests: () => void) {
  describe.skipIf(skipsBrowser)(title, () => {
    beforeAll(async () => {
      browser = await launchChromium();
    }, 60_000);
    afterAll(() => browser?.close(), 60_000);
    tests();
  });
}

export interface Visit extends BrowserContextOptions {
  /** Touch comes with a phone's screen. */
  readonly input?: Input;
  /** Complaints that the test brings about on purpose. */
  readonly expected?: RegExp;
}

/** Runs in the page. */
function reportMischief(input: Input) {
  addEventListener('securitypolicyviolation', (event) =>
    console.error(`The content policy's ${event.violatedDirective} blocked ${event.blockedURI}`),
  );
  addEventListener('pointerdown', ({ pointerType }) => {
    if (pointerType !== input) console.error(`A ${input} player used a ${pointerType} pointer`);
  });
}

function complaintsOf(page: Page, origin: string): string[] {
  const complaints: string[] = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.stack ?? error.message));
  page.on('crash', () => complaints.push('The page crashed'));
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== origin) complaints.push(`Asked outside: ${request.url()}`);
  });
  return complaints;
}

/** Each visitor has a browser context of their own, so they share nothing but the server. */
export async function visit(url: string, { input = 'mouse', expected, ...options }: Visit = {}): Promise<Player> {
  const screen = input === 'touch' ? { viewport: PHONE, hasTouch: true, isMobile: true } : { viewport: DESKTOP };
  const context = await browser.newContext({ reducedMotion: 'reduce', ...screen, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(reportMischief, input);
  const page = await context.newPage();
  const complaints = complaintsOf(page, new URL(url).origin);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') console.error(await page.locator('body').ariaSnapshot().catch(String));
    await context.close();
    expect(complaints.filter((complaint) => !expected?.test(complaint))).toEqual([]);
  }, PATIENCE_MS);
  await page.goto(url);
  return new Player(page, input);
}
