import type { MatchSummary } from '@scorebook/contracts';
import type { BySeat } from '@scorebook/games-core';
import { useFormatter } from 'next-intl';
import { useGameText } from './use-game-text';
import { useNames } from './use-names';
import { useText } from './use-text';

const UNCOUNTED = ['declined', 'withdrawn', 'void', 'unfinished'] as const;
const SHARED_REASONS = ['conceded', 'reported'] as const;

export interface MatchText {
  readonly names: BySeat<string>;
  readonly title: string;
  /** The tournament and round, or what sort of match it is. */
  readonly occasion: string;
  readonly length: string;
  readonly day: string;
  readonly outcome: string | null;
  readonly reason: string | null;
}

export function useMatchText(match: MatchSummary): MatchText {
  const t = useText('match');
  const game = useGameText();
  const nameOf = useNames();
  const format = useFormatter();
  const { result, score, tournament } = match;
  const names = [nameOf(match.people[0]), nameOf(match.people[1])] as const;

  function occasion(): string {
    if (tournament) return t('occasion.tournament', { name: tournament.name, round: tournament.round });
    if (match.oneDevice) return t('occasion.oneDevice');
    return t(match.origin === 'imported' ? 'occasion.imported' : 'occasion.club');
  }

  function outcome(): string | null {
    if (!result) return null;
    const uncounted = UNCOUNTED.find((reason) => reason === result.reason);
    if (uncounted) return t(`outcome.${uncounted}`);
    if (result.winner === null) return t('outcome.draw');
    const [winner, loser] = result.winner === match.players[0] ? ([0, 1] as const) : ([1, 0] as const);
    // Whoever concedes may well be ahead, and "wins 0–2" would read as a mistake.
    if (!score || score[winner] <= score[loser]) return t('outcome.won', { name: names[winner] });
    return t('outcome.wonBy', { name: names[winner], won: score[winner], lost: score[loser] });
  }

  const sharedReason = SHARED_REASONS.find((reason) => reason === result?.reason);
  return {
    names,
    title: t('title', { first: names[0], second: names[1] }),
    occasion: occasion(),
    length: game.length(match.kind, match.length),
    // A day has no time zone; read in the viewer's, it could slip to the day before.
    day: format.dateTime(new Date(match.playedOn), { dateStyle: 'medium', timeZone: 'UTC' }),
    outcome: outcome(),
    reason: sharedReason ? t(`reason.${sharedReason}`) : result && game.reason(match.kind, result.reason),
  };
}
