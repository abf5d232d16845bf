import { useState } from 'react';

/** The latest value that differed from this one. Keys are compared, so an equal value from a refetch does not count. */
export function useBefore<Value>(value: Value, key = JSON.stringify(value)): Value | null {
  const [seen, setSeen] = useState<{ key: string; value: Value; before: Value | null }>({ key, value, before: null });
  if (seen.key === key) return seen.before;
  setSeen({ key, value, before: seen.value });
  return seen.value;
}
