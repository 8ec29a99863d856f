import { withFilter, type MenuFilter } from '@/lib/search/menu-filter';
import { typingPauseMs } from './typing-pause';

/** Keeps the address in step with the filter, without adding to the history. */
export function createAddressWriter() {
  let waiting: MenuFilter | undefined;
  let pause: number | undefined;

  function flush() {
    if (!waiting) return;
    try {
      // Given its own state back, Next's router stays out of it. It would repeat the call, and crash on a refusal.
      history.replaceState(history.state, '', withFilter(location.href, waiting));
    } catch {
      // The address falls behind, and the search goes on.
    }
    waiting = undefined;
  }

  function write(filter?: MenuFilter) {
    waiting = filter;
    // Changing the address is slow, and Safari refuses more than 100 changes in 30 seconds.
    clearTimeout(pause);
    pause = window.setTimeout(flush, typingPauseMs);
  }

  return { write, flush, cancel: () => write(undefined) };
}
