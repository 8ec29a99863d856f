import type { Hit } from '@/lib/search/types';

/** As many cards as a phone shows under the search box. */
const firstBatch = 2;
const largestBatch = 12;
/** Only these fade in and are laid out at once: a long list would take seconds to appear. */
export const leadingCards = 12;

export interface Drawing<Test> {
  /** Goes up when a long list is replaced. Hiding that list is quick, and removing it at once is not. */
  generation: number;
  hits: Hit<Test>[];
  /** Whether these are the hits that the page opened with, which are all drawn at once so that Back finds its place. */
  isFirst: boolean;
}

/** How far a change of list has come. */
export interface Batches<Test> {
  hits: Hit<Test>[];
  shown: Drawing<Test>;
  /** What is left of the last long list. */
  leftover?: Drawing<Test>;
  /** Whether work below the screen has yet to start. */
  isFresh: boolean;
}

export function opened<Test>(hits: Hit<Test>[]): Batches<Test> {
  return { hits, shown: { generation: 0, hits, isFirst: true }, isFresh: false };
}

function sharedStart<Test>(drawn: Hit<Test>[], hits: Hit<Test>[]): number {
  const firstChange = drawn.findIndex(
    ({ document, alias }, place) => document !== hits[place]?.document || alias !== hits[place].alias,
  );
  return firstChange === -1 ? drawn.length : firstChange;
}

/** Keeps the leading cards that are still right, or starts a new list if too many would have to go. */
export function replaced<Test>({ shown, leftover }: Batches<Test>, hits: Hit<Test>[]): Batches<Test> {
  // The opening cards have other props, so keeping them would render every one again.
  const kept = shown.isFirst ? 0 : sharedStart(shown.hits, hits);
  const isLong = shown.hits.length - kept > Math.max(largestBatch, leftover?.hits.length ?? 0);
  return {
    hits,
    shown: {
      generation: isLong ? shown.generation + 1 : shown.generation,
      hits: hits.slice(0, isLong ? firstBatch : Math.max(firstBatch, kept)),
      isFirst: false,
    },
    leftover: isLong ? shown : leftover,
    isFresh: true,
  };
}

export function extended<Test>(batches: Batches<Test>, count: number): Batches<Test> {
  const { hits, shown } = batches;
  return { ...batches, shown: { ...shown, hits: hits.slice(0, shown.hits.length + count) } };
}

/** Draws one more batch, and removes some of the old list. */
export function advanced<Test>(batches: Batches<Test>): Batches<Test> {
  const { shown, leftover } = batches;
  const left = leftover?.hits.slice(0, -2 * largestBatch) ?? [];
  // A next key waits for the batch, and laying a card out is most of its cost.
  const count = shown.hits.length < leadingCards ? firstBatch : largestBatch;
  return {
    ...extended(batches, count),
    leftover: leftover && left.length > 0 ? { ...leftover, hits: left } : undefined,
    isFresh: false,
  };
}

export function isWhole<Test>({ hits, shown }: Batches<Test>): boolean {
  return shown.hits.length === hits.length;
}
