// The cards of a stored import, each checked no sooner and no further than it must be.

import { describeProblem, InputError } from '../../input/input-error.ts';
import type { CardDefinition } from '../../language/card.ts';
import { CARD_LIMITS } from '../../language/limits.ts';
import { examineCard } from '../../language/validate.ts';
import { problemOf, readCardFiles } from '../card-files.ts';
import type { CardSource } from '../lookup.ts';
import { slugOf } from '../names.ts';
import { readTextFile } from '../text-file.ts';
import { cardFileText } from './format.ts';
import type { Store } from './store.ts';

const OUTDATED = 'Another version of Manafold imported it, and this one cannot play that definition: import again.';

function once(source: CardSource): CardSource {
  let card: CardDefinition | string | undefined;
  return () => {
    card ??= source();
    return card;
  };
}

/** A definition that was written in another language is validated when it is first used. */
export function storedSource(store: Store, slug: string): CardSource {
  return once(() => {
    const definition = store.bySlug(slug)?.verdict.definition;
    return (store.isCurrent ? definition : examineCard(definition).definition) ?? OUTDATED;
  });
}

function editedCard(file: string, slug: string): CardDefinition | string {
  const { cards, violations } = readCardFiles([file]);
  const [card] = cards;
  if (card === undefined) return violations.map(problemOf).map(describeProblem).join(' ');
  return slugOf(card.name) === slug ? card : `${file} now holds another card: give that one a file of its own.`;
}

/** In an `--out` folder a card's file counts, and only one that was edited needs validating. */
export function fileSource(store: Store, slug: string, file: string): CardSource {
  return once(() => {
    const stored = store.bySlug(slug)?.verdict.definition;
    try {
      const isUnchanged = stored !== undefined && readTextFile(file, CARD_LIMITS.fileBytes) === cardFileText(stored);
      return isUnchanged ? storedSource(store, slug)() : editedCard(file, slug);
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  });
}
