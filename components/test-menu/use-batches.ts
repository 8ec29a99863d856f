import { startTransition, useEffect, useLayoutEffect, useState, type RefObject } from 'react';
import type { Hit } from '@/lib/search/types';
import { advanced, extended, isWhole, opened, replaced, type Batches } from './batches';
import { typingPauseMs } from './typing-pause';

/** Lets one batch be painted before the next starts. */
const batchPauseMs = 30;

/** A guess from the last card's height. */
function cardsToFillScreen(list: HTMLElement | null): number {
  const card = list?.lastElementChild;
  if (!card) return 0;
  const { bottom, height } = card.getBoundingClientRect();
  const gap = parseFloat(getComputedStyle(card).marginBottom);
  return Math.ceil((innerHeight - bottom - gap) / (height + gap));
}

/** Fills the screen with a new list at once, and spreads the rest of the change over later frames. */
export function useBatches<Test>(
  hits: Hit<Test>[],
  isTyping: boolean,
  listRef: RefObject<HTMLElement | null>,
): Batches<Test> {
  const [batches, setBatches] = useState(() => opened(hits));
  if (batches.hits !== hits) setBatches(replaced(batches, hits));

  useLayoutEffect(() => {
    if (!batches.isFresh || isWhole(batches)) return;
    const missing = cardsToFillScreen(listRef.current);
    if (missing > 0) setBatches(extended(batches, missing));
  }, [batches, listRef]);

  useEffect(() => {
    if (isWhole(batches) && !batches.leftover) return;
    const timer = setTimeout(
      () => startTransition(() => setBatches((old) => (old === batches ? advanced(old) : old))),
      isTyping && batches.isFresh ? typingPauseMs : batchPauseMs,
    );
    return () => clearTimeout(timer);
  }, [batches, isTyping]);

  return batches;
}
