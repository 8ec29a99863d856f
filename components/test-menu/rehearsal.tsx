import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { whenIdle } from './when-idle';

/** One of each kind: two words, a list, a typo, advice, a half-typed word and an alias. They play once in a visit. */
const unplayed = ['e co', 'mrsa vre', 'gonorhea', 'tsh', 'sa', 'yeast'];
/** A list draws all of its first hits, so each round opens with none. */
const findsNothing = 'zzzz';

/**
 * A page's first keystroke is slowed by cold code and the italic font. This plays a few searches
 * while the browser is idle, and removes their results before they can be painted.
 */
export function Rehearsal({ children }: { children: (query: string) => ReactNode }) {
  const [query, setQuery] = useState<string>();
  const stageRef = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let isMounted = true;
    function playRound() {
      const words = isMounted && unplayed.pop();
      if (!words) return;
      for (const typed of [findsNothing, words.charAt(0), words, undefined]) {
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
