import { useCallback, useState } from 'react';

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** A choice that this browser remembers. The first option is the default. */
export function usePreference<Value extends string>(
  key: string,
  options: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => options.find((option) => option === stored(key)) ?? options[0]);
  const choose = useCallback(
    (next: Value) => {
      setValue(next);
      try {
        localStorage.setItem(key, next);
      } catch {
        // With storage blocked, the choice lasts as long as the page.
      }
    },
    [key],
  );
  return [value, choose];
}
