import type { Tournament } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { findGameUi } from '@scorebook/ui-boards';

export type Colour = 'white' | 'black';

/** A seat, or a colour as pairings and crosstables give it: there, whoever moves first is called white. */
export type Side = Seat | Colour;

/** The colour of the pieces that a side plays with. */
export function colourOf({ kind, variant }: Pick<Tournament, 'kind' | 'variant'>, side: Side): Colour {
  const starts = side === 0 || side === 'white';
  const blackStarts = findGameUi(kind)?.blackStarts?.includes(variant) ?? false;
  return starts === blackStarts ? 'black' : 'white';
}
