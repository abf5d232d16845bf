import type { HistoryLine, Tournament } from '@scorebook/contracts';
import { useNames } from '../../text/use-names';
import { useText } from '../../text/use-text';
import { useEntrants } from '../../tournaments/bracket/entrants';
import { useFixtureText } from '../../tournaments/fixture-text';
import { useOutcomeText } from '../../tournaments/result/outcome';
import { useDay } from '../../tournaments/use-day';
import { goesByRounds } from '../format';

export interface HistoryText {
  sentence(entry: HistoryLine): string;
  /** Null for an entry that concerns no single board. */
  board(entry: HistoryLine): string | null;
  author(entry: HistoryLine): string;
}

export function useHistoryText(tournament: Tournament): HistoryText {
  const t = useText('consoleHistory');
  const hall = useText('hall');
  const nameOf = useNames();
  const entrants = useEntrants(tournament);
  const fixtureText = useFixtureText(tournament);
  const outcomeText = useOutcomeText(tournament);
  const dayText = useDay();

  function sentence({ type, round, players, winner, detail }: HistoryLine): string {
    const [first = '', second = ''] = players.slice(0, 2).map(entrants.name);
    const values = { first, second, round: round ?? 0, detail: detail ?? '' };
    switch (type) {
      case 'result':
      case 'correction':
      case 'undo':
        return detail === null
          ? t('events.reopened', values)
          : t(`events.${type}`, { ...values, outcome: outcomeText({ winner, forfeit: detail !== 'played' }) });
      case 'report':
        return hall('history.report', { ...values, outcome: outcomeText({ winner, forfeit: false }) });
      case 'deadline':
        return t('events.deadline', { ...values, day: detail ? dayText(detail) : '' });
      case 'published':
        return t(tournament.rules.league ? 'events.leaguePublished' : 'events.published', values);
      default:
        return t(`events.${type}`, values);
    }
  }

  return {
    sentence,
    board: ({ fixture, round }) =>
      fixture &&
      t(goesByRounds(tournament) ? 'board' : 'match', {
        round: fixtureText.round({ section: fixture.section, round: round ?? 1 }),
        board: fixture.board,
      }),
    author: ({ by }) => (by ? nameOf(by) : t('system')),
  };
}
