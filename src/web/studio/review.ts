// What the server says of the card, asked at each pause in typing.
import { useEffect, useState } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { StudioReview, TypedCard } from '../../protocol/wire/studio.ts';
import { type ApiFailure, failureOf, post } from '../net/api.ts';

const PAUSE_MS = 180;
const SUGGESTION_PAUSE_MS = 350;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

interface Reply {
  /** The last one stays on show while the next is fetched. */
  readonly review: StudioReview | null;
  /** What `review` is of. */
  readonly of: TypedCard | string | null;
  /** The last card that could be drawn. */
  readonly shown: WireCard | null;
  readonly isSuggesting: boolean;
  readonly failure: ApiFailure | null;
}

export interface Reviewed extends Reply {
  readonly isCurrent: boolean;
}

export function useStudioReview(card: TypedCard | string): Reviewed {
  const [reply, setReply] = useState<Reply>({
    review: null,
    of: null,
    shown: null,
    isSuggesting: false,
    failure: null,
  });
  const text = JSON.stringify(card);
  useEffect(() => {
    const of: TypedCard | string = JSON.parse(text);
    const abort = new AbortController();
    const ask = async (suggest: boolean, retryMs = FIRST_RETRY_MS): Promise<void> => {
      try {
        const review = await post<StudioReview>('/api/studio/review', { card: of, suggest }, abort.signal);
        if (abort.signal.aborted) return;
        const isSuggesting =
          !suggest && review.remarks.some(({ violation, span }) => violation === 'Unreadable' && span);
        setReply(({ shown }) => ({ review, of, shown: review.card ?? shown, isSuggesting, failure: null }));
        if (isSuggesting) timer = setTimeout(() => ask(true), SUGGESTION_PAUSE_MS);
      } catch (thrown) {
        if (abort.signal.aborted) return;
        setReply((last) => ({ ...last, isSuggesting: false, failure: failureOf(thrown) }));
        timer = setTimeout(() => ask(suggest, Math.min(LONGEST_RETRY_MS, 2 * retryMs)), retryMs);
      }
    };
    let timer = setTimeout(() => ask(false), PAUSE_MS);
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [text]);
  return { ...reply, isCurrent: JSON.stringify(reply.of) === text };
}
