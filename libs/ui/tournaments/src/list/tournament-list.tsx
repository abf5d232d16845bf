import type { Tournament, TournamentSummary } from '@scorebook/contracts';
import { findFormatUi, useFormatName } from '@scorebook/ui-formats';
import { Badge, Item, ItemList, Link } from '@scorebook/ui-kit';
import { congressUrl, Details, tournamentUrl } from '@scorebook/ui-page';
import { isSingleMatch } from '@scorebook/ui-teams';
import { useClockText, useGameText, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

const TONES = { draft: 'warning', running: 'accent', finished: 'neutral' } as const;

export function TournamentStatus({ tournament: { status, cancelled } }: { tournament: TournamentSummary }): ReactNode {
  return <Badge tone={TONES[status]}>{useText('tournaments')(`status.${cancelled ? 'cancelled' : status}`)}</Badge>;
}

export function TournamentFacts({
  tournament,
  extra,
  linked,
}: {
  tournament: TournamentSummary & Partial<Pick<Tournament, 'clock' | 'options' | 'rules' | 'doubles'>>;
  extra?: ReactNode;
  /** A section then links to its event. */
  linked?: boolean;
}): ReactNode {
  const t = useText('tournaments');
  const format = useFormatName(tournament);
  const game = useGameText();
  const { control } = useClockText();
  const { congress, kind, variant, playerCount, boards, clock, options = {} } = tournament;
  const single = isSingleMatch(tournament);
  const terms = game.options(kind, options).map(([name, value]) => t('option', { name, value }));
  return (
    <Details
      items={[
        congress && (linked ? <Link href={congressUrl(congress.id)}>{congress.name}</Link> : congress.name),
        game.variant(kind, variant),
        clock && control(clock),
        ...terms,
        single ? t('teamMatch') : format,
        tournament.unrated && t('unrated'),
        !single && t(boards ? 'teams' : tournament.doubles ? 'pairs' : 'players', { count: playerCount }),
        boards && t('boards', { count: boards }),
        extra,
      ]}
    />
  );
}

export function TournamentList({ tournaments }: { tournaments: readonly TournamentSummary[] }): ReactNode {
  const t = useText('tournaments');
  const nameOf = useNames();

  function progressOf({ winner, status, format, published, rounds }: TournamentSummary): string | null {
    if (winner) return t('wonBy', { name: nameOf(winner) });
    return status === 'running' && findFormatUi(format)?.listsRound && published > 0 && rounds > 1
      ? t('round', { round: published, rounds })
      : null;
  }

  return (
    <ItemList>
      {tournaments.map((tournament) => (
        <Item
          key={tournament.id}
          href={tournamentUrl(tournament.id)}
          title={tournament.name}
          details={<TournamentFacts tournament={tournament} extra={progressOf(tournament)} />}
        >
          <TournamentStatus tournament={tournament} />
        </Item>
      ))}
    </ItemList>
  );
}
