// What must hold of every screen.
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { DESKTOP, PHONE } from './browser.ts';
import type { Player } from './page-player.ts';

/** Waits for the text to be there. */
export function expectText(where: Locator, text: string | RegExp) {
  return expect.poll(async () => (await where.allInnerTexts()).join('\n').replace(/\s+/g, ' ')).toMatch(text);
}

export function expectCount(what: Locator, count: number) {
  return expect.poll(() => what.count()).toBe(count);
}

/** By how many pixels the page, or the open dialog, can be scrolled sideways. */
export function sidewaysOverflow(page: Page) {
  return page.evaluate((width) => {
    const inDialog = [...document.querySelectorAll('dialog[open], dialog[open] > *')];
    const widths = inDialog.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
    return Math.max(0, document.documentElement.scrollWidth - width, ...widths);
  }, page.viewportSize().width);
}

async function seriousViolations(page: Page) {
  // Loading axe takes longer than running it, so a page that has it is given an empty script in its place.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const axe = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], iframes: false });
  if ((await page.locator('dialog[open]').count()) > 0) axe.include('dialog[open]');
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

/** At both sizes, axe finds nothing serious or critical in what is in front, and it fits the width of the screen. */
export async function expectAccessible({ page }: Player) {
  const original = page.viewportSize();
  for (const size of original.width === PHONE.width ? [PHONE, DESKTOP] : [DESKTOP, PHONE]) {
    await page.setViewportSize(size);
    expect.soft(await seriousViolations(page), `axe at ${size.width} px`).toEqual([]);
    expect.soft(await sidewaysOverflow(page), `overflow at ${size.width} px`).toBe(0);
  }
  await page.setViewportSize(original);
}
