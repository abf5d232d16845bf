import type { SharedView } from '@scorebook/server-kernel';

/** The officials' reasons that a viewer may read, by note. */
export type Reasons = ReadonlyMap<string | null, string>;

/** Only viewers who may read the very same reasons share an answer. */
export function viewWithReasons(name: readonly unknown[], inputs: readonly unknown[], reasons: Reasons): SharedView {
  const shown = [...reasons].sort();
  return { name: [...name, shown.map(([note]) => note)], inputs: [...inputs, shown], confidential: reasons.size > 0 };
}
