import type { MatchSummary } from '@scorebook/contracts';
import { isPractice, type BySeat, type Seat } from '@scorebook/games-core';
import { findGameUi } from '@scorebook/ui-boards';
import { useText } from '../messages';
import { useClockText } from './use-clock-text';
import { useFormats } from './use-formats';
import { useGameText } from './use-game-text';
import { useNames } from './use-names';

const UNCOUNTED = ['declined', 'withdrawn', 'void', 'unconfirmed', 'unfinished', 'double-forfeit', 'penalty'] as const;
const SIDE_SECTIONS = ['third-place', 'lower', 'final', 'consolation', 'last-chance', 'play-off'] as const;
const SHARED_REASONS = ['conceded', 'reported', 'time', 'forfeit'] as const;

export interface MatchText {
  readonly names: BySeat<string>;
  readonly title: string;
  /** The tournament and round, or what sort of match it is. */
  readonly occasion: string;
  /** The variant, by a name that also tells the game. */
  readonly game: string;
  readonly length: string;
  /** What was played, for how long and on which clock. */
  readonly terms: readonly string[];
  readonly score: BySeat<string> | null;
  readonly drawn: boolean;
  readonly day: string;
  readonly outcome: string | null;
  readonly reason: string | null;
}

export function useMatchText(match: Omit<MatchSummary, 'toAct' | 'updatedAt'>): MatchText {
  const t = useText('matchSummary');
  const game = useGameText();
  const clock = useClockText();
  const nameOf = useNames();
  const formats = useFormats();
  const { result, score, tournament } = match;
  const sideOf = (seat: Seat): string =>
    [match.people[seat], match.partners?.[seat]].flatMap((person) => (person ? nameOf(person) : [])).join(' & ');
  const names = [sideOf(0), sideOf(1)] as const;

  const shownScore = score && ([game.score(match.kind, score[0]), game.score(match.kind, score[1])] as const);
  const uncounted = UNCOUNTED.find((reason) => reason === result?.reason);

  function occasion(): string {
    if (tournament?.continuous) return tournament.name;
    if (tournament) {
      const section = SIDE_SECTIONS.find((each) => each === tournament.section) ?? 'main';
      return t(`inTournament.${section}`, { name: tournament.name, round: tournament.round });
    }
    if (match.oneDevice) return t('occasion.oneDevice');
    if (isPractice(match)) return t('occasion.practice');
    if (match.event) return match.event;
    return t(match.origin === 'imported' ? 'occasion.imported' : 'occasion.club');
  }

  function outcome(): string | null {
    if (!result) return null;
    if (uncounted) return t(`outcome.${uncounted}`);
    if (result.winner === null)
      return shownScore ? t('outcome.drawnAt', { first: shownScore[0], second: shownScore[1] }) : t('outcome.draw');
    const [winner, loser] = result.winner === match.players[0] ? ([0, 1] as const) : ([1, 0] as const);
    // Whoever concedes may well be ahead, and "wins 0–2" would read as a mistake.
    if (!score || !shownScore || score[winner] <= score[loser]) return t('outcome.won', { name: names[winner] });
    return t('outcome.wonBy', { name: names[winner], won: shownScore[winner], lost: shownScore[loser] });
  }

  // Outside a tournament the two players may have entered it themselves.
  const byHand = result?.reason === 'reported' && !tournament && match.origin !== 'online';
  const sharedReason = SHARED_REASONS.find((reason) => reason === result?.reason && !byHand);
  const variant = game.variant(match.kind, match.variant);
  const length = game.length(match.kind, match.length);
  // Where a match is counted in games, a single one goes without saying.
  const oneGame = match.length === 1 && findGameUi(match.kind)?.moveList === 'numbered';
  return {
    names,
    title: t('title', { first: names[0], second: names[1] }),
    occasion: occasion(),
    game: variant,
    length,
    terms: [variant, !oneGame && length, match.timeControl && clock.control(match.timeControl)].filter(
      (term) => typeof term === 'string',
    ),
    score: shownScore,
    drawn: result?.winner === null && !uncounted,
    day: formats.day(match.playedOn),
    outcome: outcome(),
    reason: sharedReason ? t(`reason.${sharedReason}`) : result && game.reason(match.kind, result.reason),
  };
}
