import type { Fixture, Tournament } from '@scorebook/contracts';
import { awaitsTable, colourOf, isInRound, useDay, useEntrants, useFixtureText } from '@scorebook/ui-fixtures';
import { LinkButton, Notice, promptStyles } from '@scorebook/ui-kit';
import { Details, matchUrl, routes, withQuery } from '@scorebook/ui-page';
import { useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

interface OwnGameProps {
  tournament: Tournament;
  viewerId: string;
}

/** What a player in the hall wants to know before anything else. */
export function OwnGame({ tournament, viewerId }: OwnGameProps): ReactNode {
  const t = useText('tournament');
  const { fixtures, entrants, published, traits } = tournament;
  const own = fixtures.filter(({ players }) => players.includes(viewerId));
  const due = own.filter(({ status }) => status !== 'done');
  const next =
    due.find(({ live }) => live) ?? due.find(({ status, adjourned }) => status === 'open' && !adjourned) ?? due[0];
  if (next) return <NextGame tournament={tournament} viewerId={viewerId} fixture={next} others={due.length - 1} />;

  const entrant = entrants.find(({ id }) => id === viewerId);
  if (!entrant || !traits.byRounds || published === 0) return null;
  if (entrant.status === 'absent') return <Notice tone="warning">{t('own.absent')}</Notice>;
  const latest = own.find(({ round }) => round === published);
  if (latest && !latest.bye) return null;
  return <Notice>{t(latest ? 'own.bye' : 'own.unpaired', { round: published })}</Notice>;
}

function NextGame({
  tournament,
  viewerId,
  fixture,
  others,
}: OwnGameProps & { fixture: Fixture; others: number }): ReactNode {
  const t = useText('tournament');
  const progress = useText('progress');
  const phone = useText('phone');
  const game = useGameText();
  const day = useDay();
  const text = useFixtureText(tournament);
  const entrants = useEntrants(tournament);
  const { players, status, table, board, deadline, matchId } = fixture;
  const first = players[0] === viewerId;
  const opponent = players[first ? 1 : 0];
  const { anyOrder } = tournament.traits;
  const onBoard = fixture.section === 'board' || (isInRound(tournament, fixture) && tournament.rules.tables === null);

  return (
    <section className={promptStyles.prompt} data-urgent={status === 'open' || undefined} aria-label={t('own.next')}>
      <div>
        <p className={promptStyles.situation}>{t(fixture.changed ? 'own.changed' : 'own.next')}</p>
        <h2>{opponent ? t('own.against', { name: entrants.name(opponent) }) : t('own.undecided')}</h2>
        <p>
          <Details
            items={[
              !anyOrder && text.round(fixture),
              table !== null ? (
                <b>{progress('fixture.table', { table })}</b>
              ) : (
                onBoard && <b>{progress('fixture.board', { board })}</b>
              ),
              awaitsTable({ tournament, fixture }) && progress('fixture.notCalled'),
              tournament.hasColours && <b>{t(`own.${colourOf(tournament, first ? 0 : 1)}`)}</b>,
              game.length(tournament.kind, fixture.length),
              text.result(fixture),
              deadline && progress(fixture.overdue ? 'fixture.overdueSince' : 'fixture.due', { day: day(deadline) }),
              anyOrder && others > 0 && t('own.others', { count: others }),
            ]}
          />
        </p>
      </div>
      {matchId && status === 'open' && (
        <>
          <LinkButton href={withQuery(routes.myTable, { id: tournament.id })}>{phone('title')}</LinkButton>
          <LinkButton href={matchUrl(matchId)} variant="primary">
            {t('own.go')}
          </LinkButton>
        </>
      )}
    </section>
  );
}
