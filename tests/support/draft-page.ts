/** Runs in the page: that pack is shown, and one of its cards has the focus. */
export function isFacing(title: string) {
  const isShown = [...document.querySelectorAll('h2')].some(({ textContent }) => textContent.startsWith(title));
  return isShown && document.activeElement?.matches('[data-card][aria-pressed="false"]');
}
