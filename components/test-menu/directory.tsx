'use client';

import type { MenuFilter } from '@/lib/search/menu-filter';
import type { MenuTest } from '@/lib/search/menu-tests';
import { useFilter } from './filter-provider';
import { Rehearsal } from './rehearsal';
import { TabsAndResults, type TabsAndResultsProps } from './tabs-and-results';
import { useTestSearch } from './use-test-search';

interface DirectoryProps extends Pick<TabsAndResultsProps, 'tabs' | 'requisition'> {
  tests: MenuTest[];
}

export function Directory({ tests, ...menu }: DirectoryProps) {
  const { filter, isTyping, change } = useFilter();
  const { search, isReady } = useTestSearch(tests);
  // Under a tab, a preview could wrongly say that nothing was found.
  const mayPreview = isTyping && !filter.panel;
  const show = (shown: MenuFilter) => (
    <TabsAndResults
      filter={shown}
      isTyping={isTyping}
      result={search(shown.query, mayPreview)}
      onChange={change}
      {...menu}
    />
  );

  return (
    <>
      {show(filter)}
      {isReady && !filter.query && <Rehearsal>{(query) => show({ query })}</Rehearsal>}
    </>
  );
}
