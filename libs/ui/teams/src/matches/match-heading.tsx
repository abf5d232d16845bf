import { SEATS, type Seat } from '@scorebook/games-core';
import { hasRole, useSession } from '@scorebook/ui-api';
import { useEntrants, useFixtureText } from '@scorebook/ui-fixtures';
import { Badge, Button } from '@scorebook/ui-kit';
import { ClipboardList, Gavel } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { belongsTo, isSingleMatch, teamsIn, type MatchProps } from '../model';
import { Awards } from '../rulings/awards';
import { LineUpWarnings } from '../rulings/line-up-warnings';
import { useBoardText } from '../use-board-text';
import styles from '../teams.module.css';

// Few open these, and every phone's home page has this file.
const LineUpDialog = lazy(async () => ({ default: (await import('../rulings/line-up-dialog')).LineUpDialog }));
const AwardDialog = lazy(async () => ({ default: (await import('../rulings/award-dialog')).AwardDialog }));

/** The teams and their running score, the rulings, and what the viewer can do. `desk` adds an arbiter's corrections. */
export function MatchHeading({ desk, ...props }: MatchProps & { desk?: boolean }): ReactNode {
  const { tournament, fixture } = props;
  const t = useText('teams');
  const progress = useText('progress');
  const { name } = useEntrants(tournament);
  const text = useFixtureText(tournament);
  const { score } = useBoardText(tournament);
  const { viewer } = useSession();
  const [asked, setAsked] = useState<Seat | 'award'>();
  const { players: teams, teamMatch, status, result, winner } = fixture;
  const { boards, submitted, gamePoints, matchPoints, defaulted } = teamMatch;
  const arbiter = hasRole(viewer, 'arbiter') && !tournament.cancelled;
  const waiting = boards.length === 0 && status === 'open';
  const own = teamsIn(tournament).filter((team) => belongsTo(team, viewer?.id));

  function mayGive(seat: Seat): boolean {
    if (own.some(({ id, team }) => id === teams[seat] && team.captain?.id === viewer?.id)) return true;
    // An arbiter of the other team gives their own first.
    const opposed = own.some(({ id }) => id === teams[1 - seat]);
    return arbiter && (!opposed || (submitted[1 - seat] === true && !submitted[seat]));
  }

  const lineUpButton = (seat: Seat): ReactNode => (
    <Button key={seat} size="small" variant={submitted[seat] ? 'secondary' : 'primary'} onClick={() => setAsked(seat)}>
      <ClipboardList />
      {t('lineUp.title', { team: name(teams[seat]) })}
    </Button>
  );

  return (
    <header className={styles.heading}>
      <h3 className={styles.teams}>
        <span>{name(teams[0])}</span>
        <span className={styles.score}>{boards.length > 0 || result ? score(gamePoints) : t('versus')}</span>
        <span>{name(teams[1])}</span>
      </h3>
      <div className={styles.facts}>
        {!tournament.traits.byRounds && !isSingleMatch(tournament) && <span>{text.round(fixture)}</span>}
        {matchPoints && !tournament.traits.bracket && <span>{t('matchPoints', { score: score(matchPoints) })}</span>}
        {result?.drawn && winner && (
          <span>
            {progress(`fixture.advances.${tournament.rules.drawRule}`)} {t('advances', { team: name(winner) })}
          </span>
        )}
        {fixture.kept && <span>{progress('fixture.kept')}</span>}
        {fixture.annulled && <Badge tone="warning">{progress('fixture.annulled')}</Badge>}
        {waiting &&
          SEATS.map((seat) => (
            <Badge key={seat} tone={submitted[seat] ? 'accent' : 'neutral'}>
              {t(submitted[seat] ? 'lineUp.in' : 'lineUp.due', { team: name(teams[seat]) })}
            </Badge>
          ))}
      </div>
      <div className={styles.facts}>
        {SEATS.filter((seat) => (waiting ? mayGive(seat) : desk && arbiter && !defaulted)).map(lineUpButton)}
        {desk && arbiter && !defaulted && (
          <Button size="small" onClick={() => setAsked('award')}>
            <Gavel />
            {t('award.open')}
          </Button>
        )}
      </div>
      {desk &&
        !teamMatch.unnumbered &&
        SEATS.map((seat) => (
          <LineUpWarnings
            key={seat}
            tournament={tournament}
            team={teams[seat]}
            players={boards.map(({ players }) => players[seat])}
          />
        ))}
      <Awards {...props} />
      <Suspense>
        {asked === 'award' && <AwardDialog {...props} onClose={() => setAsked(undefined)} />}
        {typeof asked === 'number' && <LineUpDialog {...props} seat={asked} onClose={() => setAsked(undefined)} />}
      </Suspense>
    </header>
  );
}
