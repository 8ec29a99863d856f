import { createListeners } from '@/lib/listeners';
import { readFilter, type MenuFilter } from '@/lib/search/menu-filter';
import { createAddressWriter } from './address-writer';

interface FilterState {
  filter: MenuFilter;
  /** Counts the times that an address has set the filter. */
  arrivals: number;
  /** Whether the last change was one character, so that another is likely. A paste or a tab is not. */
  isTyping: boolean;
}

/** Next follows a link to this same page without telling it, short of `useSearchParams`, which would empty the HTML. */
function linkToThisPage(event: MouseEvent): HTMLAnchorElement | undefined {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || link.hash || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey)
    return undefined;
  return link.origin === location.origin && link.pathname === location.pathname ? link : undefined;
}

/** Holds the filter, and keeps the search box and the address in step with it. */
export function createFilterStore() {
  const address = createAddressWriter();
  const listeners = createListeners<[FilterState]>();
  /** The box is uncontrolled, so that text typed before scripts load stays. */
  const inputRef: { current: HTMLInputElement | null } = { current: null };
  let state: FilterState = { filter: { query: '' }, arrivals: 0, isTyping: false };

  function set(filter: MenuFilter, arrivals = state.arrivals) {
    const isTyping = Math.abs(filter.query.length - state.filter.query.length) === 1;
    state = { filter, arrivals, isTyping };
    // Setting the same value would still move the caret.
    if (inputRef.current && inputRef.current.value !== filter.query) inputRef.current.value = filter.query;
    listeners.notify(state);
  }

  function arrive(filter: MenuFilter) {
    address.cancel();
    if (filter.query !== state.filter.query || filter.panel !== state.filter.panel)
      set(filter, state.arrivals + 1);
  }

  function change(changed: Partial<MenuFilter>) {
    set({ ...state.filter, ...changed });
    address.write(state.filter);
  }

  function onClick(event: MouseEvent) {
    address.flush();
    const link = linkToThisPage(event);
    // Later, because the link may be among what is redrawn, and Next has yet to see the click.
    if (link) setTimeout(arrive, 0, readFilter(link.search));
  }

  /** Reads the address now, and whenever it changes, until the returned function is called. */
  function followAddress() {
    const { pathname } = location;
    const onHistory = () =>
      location.pathname === pathname ? arrive(readFilter(location.search)) : address.cancel();
    const typedEarly = inputRef.current?.value;
    arrive({ ...readFilter(location.search), ...(typedEarly && { query: typedEarly }) });
    if (typedEarly) address.write(state.filter);
    addEventListener('popstate', onHistory);
    addEventListener('click', onClick, true);
    return () => {
      address.cancel();
      removeEventListener('popstate', onHistory);
      removeEventListener('click', onClick, true);
    };
  }

  return { current: () => state, subscribe: listeners.subscribe, followAddress, change, inputRef };
}
