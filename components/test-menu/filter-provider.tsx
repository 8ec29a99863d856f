'use client';

import { createContext, Fragment, use, useLayoutEffect, useState, type ReactNode } from 'react';
import { createFilterStore } from './filter-store';

// It holds a store, not the filter: when a context's value changes, React walks through every card below it.
const FilterContext = createContext<ReturnType<typeof createFilterStore> | null>(null);

export function FilterProvider({ children }: { children: ReactNode }) {
  const [store] = useState(createFilterStore);
  useLayoutEffect(() => store.followAddress(), [store]);
  return <FilterContext value={store}>{children}</FilterContext>;
}

/** For what changes the filter and needn't be drawn again when it changes. */
export function useFilterStore() {
  const store = use(FilterContext);
  if (!store) throw new Error('The filter needs a FilterProvider above it.');
  return store;
}

export function useFilter() {
  const store = useFilterStore();
  const [state, setState] = useState(store.current);
  // `useSyncExternalStore` subscribes only after a paint, which would flash the whole list on Back.
  useLayoutEffect(() => store.subscribe(setState), [store]);
  return { ...state, change: store.change };
}

/** The HTML lists every test. When an address narrows the list, this is drawn afresh, so nothing slides across the screen. */
export function RedrawnOnArrival({ children }: { children: ReactNode }) {
  return <Fragment key={useFilter().arrivals}>{children}</Fragment>;
}
