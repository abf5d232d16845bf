import { useEffectEvent, useLayoutEffect } from 'react';

/** Listens for keys on the whole page. It starts before the first paint, so that no key press is missed. */
export function usePageKeys(hear: (event: KeyboardEvent) => void): void {
  const onKey = useEffectEvent(hear);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
