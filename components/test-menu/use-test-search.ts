import { useEffect, useMemo, useState } from 'react';
import type { MenuTest } from '@/lib/search/menu-tests';
import { TestSearch, toSearchText } from '@/lib/search/search';
import type { SearchResult } from '@/lib/search/types';
import { whenIdle } from './when-idle';

/** One letter is the broadest search and every visitor's first. */
const letters = [...'abcdefghijklmnopqrstuvwxyz'];
/** Short enough not to hold up a key. */
const sliceMs = 10;

/** Remembers its answers, so that a key that was foreseen or that undoes another costs no search. */
function createSearch(tests: MenuTest[]) {
  const engine = new TestSearch(tests);
  const answers = new Map<string, SearchResult<MenuTest>>();
  const previews = new Map<string, SearchResult<MenuTest> | undefined>();

  function answer(query: string): SearchResult<MenuTest> {
    const text = toSearchText(query);
    const result = answers.get(text) ?? engine.search(query);
    answers.set(text, result);
    return result;
  }

  function preview(query: string): SearchResult<MenuTest> {
    const text = toSearchText(query);
    if (!previews.has(text)) previews.set(text, engine.preview(query));
    return previews.get(text) ?? answer(query);
  }

  /** Does a little ahead of time, and says whether there may be more. */
  function prepare(): boolean {
    if (engine.prepare()) return true;
    const next = letters.find((letter) => !answers.has(letter));
    if (next) answer(next);
    return next !== undefined;
  }

  return { answer, preview, prepare };
}

/** Builds the index in idle moments. Until then, a search that `mayPreview` doesn't wait for it. */
export function useTestSearch(tests: MenuTest[]) {
  const search = useMemo(() => createSearch(tests), [tests]);
  const [isReady, setReady] = useState(false);

  useEffect(() => {
    let isMounted = true;
    function prepare() {
      const end = performance.now() + sliceMs;
      while (isMounted && search.prepare()) {
        if (performance.now() > end) return whenIdle(prepare);
      }
      setReady(true);
    }
    whenIdle(prepare);
    return () => {
      isMounted = false;
    };
  }, [search]);

  return {
    search: (query: string, mayPreview: boolean) =>
      mayPreview && !isReady ? search.preview(query) : search.answer(query),
    isReady,
  };
}
