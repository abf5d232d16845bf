import type { LineUpWarning } from './teams';
import type { Tournament } from './tournaments';

/**
 * What is irregular about a team's line-up. It goes by the boards that are out, so it tells nothing of a sealed line-up.
 * The server and the captain's page both use it.
 */
export function lineUpWarnings(
  { entrants, fixtures }: Pick<Tournament, 'entrants' | 'fixtures'>,
  team: string,
  lineUp: readonly (string | null)[],
): LineUpWarning[] {
  const squad = entrants.find(({ id }) => id === team)?.team?.squad.map(({ id }) => id) ?? [];
  const fieldedFor = new Map<string | null, string>();
  for (const { players: teams, teamMatch } of fixtures)
    for (const { players } of teamMatch?.boards ?? [])
      for (const [seat, other] of teams.entries())
        if (other && other !== team) fieldedFor.set(players[seat] ?? null, other);

  return lineUp.flatMap((player, index): LineUpWarning[] => {
    if (player === null) return [];
    const above = lineUp.slice(0, index).find((each) => each !== null && squad.indexOf(each) > squad.indexOf(player));
    const other = fieldedFor.get(player);
    return [
      ...(above ? [{ rule: 'board-order', board: index + 1, player, other: above } as const] : []),
      ...(other ? [{ rule: 'other-team', board: index + 1, player, other } as const] : []),
    ];
  });
}
