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
    const advance = () => startTransition(() => setBatches((old) => (old === batches ? advanced(old) : old)));
    const awaitsKey = isTyping && batches.isFresh;
    const timer = setTimeout(advance, awaitsKey ? typingPauseMs : batchPauseMs);
    // A visitor who scrolls has stopped typing, and would meet blank space.
    if (awaitsKey) addEventListener('scroll', advance, { once: true });
    return () => {
      clearTimeout(timer);
      removeEventListener('scroll', advance);
    };
  }, [batches, isTyping]);

  return batches;
}
