import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { whenIdle } from './when-idle';

/** Each starts with a search that finds nothing, because a list draws all of its first hits. */
const rounds = ['c', 's', 'u', 'h', 'e', 'm'].map((letter) => ['zzzz', letter, 'k']);

/**
 * A page's first keystroke costs twice what later ones do, in cold code and the italic font. This plays a few searches
 * while the browser is idle, and removes their results before they can be painted.
 */
export function Rehearsal({ children }: { children: (query: string) => ReactNode }) {
  const [query, setQuery] = useState<string>();
  const stageRef = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let isMounted = true;
    function playRound() {
      const round = isMounted && rounds.pop();
      if (!round) return;
      for (const typed of [...round, undefined]) {
        flushSync(() => setQuery(typed));
        // Measuring makes the browser lay it out.
        stageRef.current?.getBoundingClientRect();
      }
      void document.fonts.ready.then(() => whenIdle(playRound));
    }
    whenIdle(playRound);
    return () => {
      isMounted = false;
    };
  }, []);

  return (
    query && (
      // Below the screen, so that its lists draw only their first batch.
      <div ref={stageRef} inert className="fixed inset-x-0 top-full">
        {children(query)}
      </div>
    )
  );
}
