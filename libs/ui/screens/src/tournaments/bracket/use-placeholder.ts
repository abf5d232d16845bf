import type { Fixture, Tournament } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { useText } from '../../text/use-text';
import { useFixtureText } from '../fixture-text';
import type { Entrants } from './entrants';

/** Says who will fill an empty side of a fixture. */
export function usePlaceholder(tournament: Tournament, entrants: Entrants): (fixture: Fixture, seat: Seat) => string {
  const t = useText('tournament');
  const text = useFixtureText(tournament);
  const { fixtures } = tournament;

  return (fixture, seat) => {
    const feed = fixture.feeds[seat];
    const source = feed && fixtures.find(({ id }) => id === feed.fixture);
    if (!feed || !source || fixture.bye || source.status === 'done') return t('fixture.bye');
    // Within a section the lines show where a winner comes from.
    if (source.section === fixture.section && !fixture.ifNeeded) return t('fixture.undecided');
    const { takes } = feed;
    const [first, second] = source.players;
    if (first && second)
      return t('feed.players', { takes, first: entrants.name(first), second: entrants.name(second) });
    const alone = !fixtures.some(
      ({ section, round, board }) => section === source.section && round === source.round && board > 1,
    );
    // The main draw's rounds have bare names, which the consolation's would be taken for.
    const match = source.section === 'main' && fixture.section === 'consolation' ? 'feed.mainMatch' : 'feed.match';
    return t(alone ? 'feed.round' : match, { takes, round: text.round(source), board: source.board });
  };
}
