import type { OldClub } from './old-club';

/** The requests behind each page. */
export function pagesOf({ members: [member], tournament, season }: OldClub): Record<string, readonly string[]> {
  return {
    "A tournament's standings": [`tournaments/${tournament}`, `tournaments/${tournament}/standings`],
    'The club table': ['table'],
    "A player's page": [
      `members/${member}/results`,
      `members/${member}/ratings`,
      `members/${member}/ratings/chess/standard`,
      `members/${member}/seasons`,
      `people/${member}/progress`,
      `matches?player=${member}&phase=over&limit=10`,
    ],
    'The archive': ['matches?phase=over', 'matches?phase=over&kind=chess&result=first&to=2022-06-01'],
    'The leaderboard': ['ratings', 'ratings/chess/standard'],
    "A season's list": [`seasons/${season}`, `seasons/${season}/list`],
  };
}
