import type { MatchFilter } from '@scorebook/contracts';
import { findGameUi } from '@scorebook/ui-boards';

export const OWN_RESULTS = ['won', 'lost'] as const;
export const RESULTS = ['first', 'second', 'drawn', 'unfinished'] as const;

export type Filter = Omit<MatchFilter, 'status' | 'tournament'>;

/** Leaves out what the server would refuse, so that a damaged link still shows a list. */
export function filterFrom(search: URLSearchParams): Filter {
  const oneOf = <Value extends string>(name: string, values: readonly Value[] = []): Value | undefined =>
    values.find((value) => value === search.get(name));
  const shaped = (name: string, shape: RegExp): string | undefined => shape.exec(search.get(name) ?? '')?.[0];
  const day = (name: string): string | undefined => {
    const text = shaped(name, /^\d{4}-\d\d-\d\d$/);
    return text && new Date(text).toJSON()?.startsWith(text) ? text : undefined;
  };
  const ui = findGameUi(search.get('kind') ?? '');
  const player = shaped('player', /^[\w-]{1,64}$/);
  return {
    phase: oneOf('phase', ['play', 'over']),
    player,
    kind: ui?.kind,
    variant: oneOf('variant', ui?.variants),
    event: shaped('event', /^\P{Cc}{1,200}$/u),
    from: day('from'),
    to: day('to'),
    result: oneOf('result', player ? [...OWN_RESULTS, ...RESULTS] : RESULTS),
  };
}
