import { useEffect, useMemo, useState } from 'react';
import type { MenuTest } from '@/lib/search/menu-tests';
import { TestSearch } from '@/lib/search/search';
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

  function answer(typed: string): SearchResult<MenuTest> {
    // The search ignores case and outer spaces, so these share an answer.
    const query = typed.trim().toLowerCase();
    const result = answers.get(query) ?? engine.search(query);
    answers.set(query, result);
    return result;
  }

  /** Does a little ahead of time, and says whether there may be more. */
  function prepare(): boolean {
    if (engine.prepare()) return true;
    const next = letters.find((letter) => !answers.has(letter));
    if (next) answer(next);
    return next !== undefined;
  }

  return { answer, prepare };
}

/** Builds the index in idle moments, so that the first keystroke doesn't have to. */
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

  return { search: search.answer, isReady };
}
