import type { Receipt, Sighting } from '@scorebook/ledger';

const KEY = 'scorebook.witness';

export type Alarm = { readonly before: Receipt; readonly after: Receipt } & (
  | { readonly kind: 'rewritten' | 'unproven' | 'otherKey' }
  | { readonly kind: 'restored'; readonly takenAt: string; readonly lost: number }
);

export interface Memory {
  /** One for each key, the latest first, since one address may serve a demo or another club on another day. */
  readonly sightings: readonly Sighting[];
  /** They stay until the player dismisses them. */
  readonly alarms: readonly Alarm[];
}

const BLANK: Memory = { sightings: [], alarms: [] };

/** With storage blocked, the memory lasts as long as the page. */
let unstored: Memory | null = null;

export function recall(): Memory {
  try {
    return unstored ?? { ...BLANK, ...(JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<Memory>) };
  } catch {
    return BLANK;
  }
}

export function remember(memory: Memory): Memory {
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    unstored = memory;
  }
  return memory;
}

export function nameOf({ kind, before }: Alarm): string {
  return `${kind} ${before.fingerprint}`;
}

export function forget(alarm: Alarm): Memory {
  const memory = recall();
  return remember({ ...memory, alarms: memory.alarms.filter((each) => nameOf(each) !== nameOf(alarm)) });
}
