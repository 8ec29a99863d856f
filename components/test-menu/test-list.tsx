import { memo, useRef } from 'react';
import type { MenuTest } from '@/lib/search/menu-tests';
import type { Hit } from '@/lib/search/types';
import { leadingCards, type Drawing } from './batches';
import type { CardDetailsProps } from './card-details';
import { TestCard } from './test-card';
import { useBatches } from './use-batches';

type SharedProps = Pick<CardDetailsProps, 'requisition' | 'openIds'>;

/** Memoized, so that React doesn't go through a long list's cards to hide it. */
const Cards = memo(function Cards({ drawing, ...details }: SharedProps & { drawing: Drawing<MenuTest> }) {
  return drawing.hits.map(({ document, alias }, place) => (
    <TestCard
      key={document.id}
      test={document}
      alias={alias}
      turn={drawing.isFirst && place < leadingCards ? place : undefined}
      isFar={place >= leadingCards}
      isLazy={!drawing.isFirst}
      {...details}
    />
  ));
});

interface TestListProps extends SharedProps {
  hits: Hit<MenuTest>[];
  isTyping: boolean;
}

export function TestList({ hits, isTyping, ...details }: TestListProps) {
  const listRef = useRef<HTMLUListElement>(null);
  const { shown, leftover } = useBatches(hits, isTyping, listRef);
  const undrawn = hits.length - shown.hits.length;

  return [
    leftover && (
      <ul key={leftover.generation} className="test-list replaced" aria-hidden>
        <Cards drawing={leftover} {...details} />
      </ul>
    ),
    // It keeps room for the cards to come, so that what follows it is neither painted nor seen meanwhile.
    <ul
      key={shown.generation}
      ref={listRef}
      className="test-list"
      hidden={hits.length === 0}
      aria-busy={undrawn > 0}
      style={undrawn > 0 ? { paddingBottom: `calc(${undrawn} * var(--test-card-guess))` } : undefined}
    >
      <Cards drawing={shown} {...details} />
    </ul>,
  ];
}
