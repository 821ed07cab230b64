import { useLayoutEffect, useState } from 'preact/hooks';

/** The parts of the address after `#/`, such as `['tourney', id, 'lists']`. */
export type Route = readonly string[];

export const hrefOf = (...route: Route): string => `#/${route.map(encodeURIComponent).join('/')}`;

export function go(...route: Route): void {
  location.hash = hrefOf(...route);
}

function currentRoute(): Route {
  try {
    return location.hash.split('?')[0]!.split('/').slice(1).filter(Boolean).map(decodeURIComponent);
  } catch {
    // A link that was cut short in the middle of an escape leads nowhere.
    return [location.hash];
  }
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = () => setRoute(currentRoute());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
