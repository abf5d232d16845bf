import type { Fixture } from '@scorebook/contracts';
import type { PlayerProps } from '@scorebook/ui-formats';

export type { PlayerProps };

export interface GameProps extends PlayerProps {
  fixture: Fixture;
}

/** Stage by stage: a group's play-off is added after the next stage's fixtures, but is played before them. */
export function ownFixtures({ tournament, viewerId }: PlayerProps): Fixture[] {
  return tournament.fixtures
    .filter(({ players, cancelled }) => !cancelled && players.includes(viewerId))
    .sort((a, b) => (a.stage ?? 0) - (b.stage ?? 0));
}

export function opponentOf({ fixture: { players }, viewerId }: GameProps): string | null {
  return players[players[0] === viewerId ? 1 : 0];
}

/** Lower comes first: what waits for this player's answer, then what has a time, then the rest. */
function urgency({ status, live, adjourned, reports, appointment }: Fixture, viewerId: string): number {
  if (status === 'waiting') return 6;
  if (adjourned) return 5;
  if (live) return 0;
  if (reports.length === 1 && reports[0]?.player !== viewerId) return 1;
  if (appointment && !appointment.agreed && appointment.proposedBy !== viewerId) return 2;
  return appointment || reports.length > 0 ? 3 : 4;
}

/** Those still to be played, the most pressing first. */
export function currentFixtures(props: PlayerProps): Fixture[] {
  const time = ({ appointment }: Fixture): number => Date.parse(appointment?.startsAt ?? '') || 0;
  return ownFixtures(props)
    .filter(({ status }) => status !== 'done')
    .sort((a, b) => urgency(a, props.viewerId) - urgency(b, props.viewerId) || time(a) - time(b));
}

export function mayReEnter({ tournament, viewerId }: PlayerProps): boolean {
  return tournament.reEntry?.some(({ player }) => player === viewerId) ?? false;
}

/** The ids of all the player's entries, the first first. */
export function ownEntries({ tournament: { entrants }, viewerId }: PlayerProps): string[] {
  const person = entrants.find(({ id }) => id === viewerId)?.persons?.[0]?.id ?? viewerId;
  return entrants.filter(({ id, persons }) => (persons?.[0]?.id ?? id) === person).map(({ id }) => id);
}
