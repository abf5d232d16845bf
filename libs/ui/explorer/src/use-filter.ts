import type { PositionQuery } from '@scorebook/contracts';
import { useSearchParams } from 'next/navigation';
import { useState } from 'react';

export type Side = NonNullable<PositionQuery['side']>;

export interface Filter {
  readonly player?: string;
  readonly side?: Side;
}

/** The panel is unmounted whenever another tab is opened, and a preparation goes on through several games. */
let latest: Filter = {};

/** It starts from the address, and is kept there. `sides` are those that this game has. */
export function useFilter(sides: readonly Side[]): [Filter, (filter: Filter) => void] {
  const search = useSearchParams();
  const [filter, setFilter] = useState<Filter>(() => {
    const player = search.get('player');
    if (player) latest = { player, side: sides.find((side) => side === search.get('side')) };
    return latest;
  });

  function change(next: Filter): void {
    setFilter((latest = next));
    const address = new URL(location.href);
    for (const name of ['player', 'side'] as const) {
      const value = next[name];
      if (value) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    history.replaceState(null, '', address);
  }

  return [{ player: filter.player, side: sides.find((side) => side === filter.side) }, change];
}
