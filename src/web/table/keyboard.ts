import { useEffect, useEffectEvent } from 'react';
import { usePreferences } from '../net/device.ts';
import type { Command } from './choice/choice.ts';

const WORTH_A_PRESS = '[data-mark]:not([data-mark="usable"])';

function moveFocus(selector: string, by: 1 | -1): void {
  const scope = document.querySelector('dialog[open]') ?? document;
  const all = [...scope.querySelectorAll<HTMLElement>(selector)];
  const here = document.activeElement ?? document.body;
  const side = by > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const inOrder = by > 0 ? all : all.toReversed();
  (inOrder.find((element) => here.compareDocumentPosition(element) & side) ?? inOrder[0])?.focus();
}

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && target.matches('input:not([type="checkbox"]), textarea, select');
}

/** The commands' own keys, and keys that move the focus. A command with an arrow key takes that key over. */
export function useKeys(commands: readonly Command[]): void {
  const { shortcuts } = usePreferences();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      isTyping(event) ||
      (key.length === 1 && (!shortcuts || event.repeat))
    )
      return;
    const command = document.querySelector('dialog[open]') ? undefined : commands.find((each) => each.key === key);
    if (command !== undefined) command.run?.();
    else if (key === 'n') moveFocus(WORTH_A_PRESS, event.shiftKey ? -1 : 1);
    else if (key === 'ArrowRight' || key === 'ArrowLeft') moveFocus('[data-ids]', key === 'ArrowRight' ? 1 : -1);
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}
