// Finds and starts the machine's own Chromium, for the browser tests and the table's benchmark.
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
/** Each window would draw its own unseen address bar in a page of its own. This list replaces Playwright's. */
const UNWANTED = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIReloadButton',
  'InitialWebUI',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'Translate',
];

export const NO_CHROMIUM = 'Chromium was not found. Put `chromium` on PATH, or set CHROMIUM to its file.';

export function findChromium({ CHROMIUM, PATH = '' } = process.env) {
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (CHROMIUM ? [CHROMIUM] : onPath).find(isFile) ?? null;
}

function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** It can look up no name, so nothing that it does leaves this machine. */
export async function launchChromium() {
  const executablePath = findChromium();
  if (executablePath === null) throw new Error(NO_CHROMIUM);
  const { chromium } = await import('playwright-core');
  const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  return chromium.launch({ executablePath, args: [...args, `--disable-features=${UNWANTED}`] });
}
