import { useEffectEvent, useLayoutEffect } from 'react';

/** Hears the keys of the whole page from before the first paint, so that none is lost on what is in sight. */
export function usePageKeys(hear: (event: KeyboardEvent) => void): void {
  const onKey = useEffectEvent(hear);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
