import type { Fixture, SeasonList, SeasonRow, Tournament } from '@scorebook/contracts';
import { useTournament } from '@scorebook/ui-api';
import { useEntrants, useFixtureText } from '@scorebook/ui-fixtures';
import { Badge, Dialog, Link, Muted, Notice, Stack } from '@scorebook/ui-kit';
import { Details, Loaded, matchUrl, tournamentUrl } from '@scorebook/ui-page';
import { useFormats, useNames } from '@scorebook/ui-text';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from './messages';
import styles from './seasons.module.css';

interface TotalDialogProps {
  list: SeasonList;
  row: SeasonRow;
  onClose: () => void;
}

/** What a total is made of: its tournaments, each of which opens to the player's games. */
export function TotalDialog({ list, row, onClose }: TotalDialogProps): ReactNode {
  const t = useText('seasons');
  const common = useText('common');
  const nameOf = useNames();
  const { day, number } = useFormats();
  const [asked, setAsked] = useState<readonly string[]>([]);
  const { player, name, results, total, rank } = row;

  return (
    <Dialog open title={nameOf({ id: player, name })} closeLabel={common('close')} onClose={onClose}>
      <Stack>
        <div className={styles.results}>
          {results.map(({ tournament: id, enteredAs, place, sharedBy, points, counted }) => {
            const held = list.tournaments.find((each) => each.id === id);
            return (
              <details key={id} onToggle={() => setAsked([...asked, id])}>
                <summary>
                  <ChevronRight />
                  <span>
                    {held?.name}
                    <small>
                      <Details items={[held && day(held.day), t('result.place', { place, sharedBy })]} />
                    </small>
                  </span>
                  {!counted && <Badge>{t('result.dropped')}</Badge>}
                  {counted ? <b>{number(points)}</b> : <s>{number(points)}</s>}
                </summary>
                {asked.includes(id) && <GamesIn id={id} player={enteredAs ?? player} />}
              </details>
            );
          })}
          <p>
            <span>{t('total')}</span> <b>{number(total)}</b>
          </p>
        </div>
        {rank === null && <Notice>{t('result.needs', { count: list.rules.minimum - results.length })}</Notice>}
        {list.revision !== null && list.revision < list.revisions.length && <Muted>{t('result.gamesNow')}</Muted>}
      </Stack>
    </Dialog>
  );
}

function GamesIn({ id, player }: { id: string; player: string }): ReactNode {
  return <Loaded query={useTournament(id)}>{(tournament) => <Games tournament={tournament} player={player} />}</Loaded>;
}

function Games({ tournament, player }: { tournament: Tournament; player: string }): ReactNode {
  const t = useText('seasons');
  const text = useFixtureText(tournament);
  const entrants = useEntrants(tournament);

  function outcomeOf(fixture: Fixture): ReactNode {
    const { players, result, winner, matchId } = fixture;
    const opponent = players.find((each) => each !== player);
    if (!result || !opponent || !matchId) return text.result(fixture);
    const drawn = result.losers ? !result.losers.includes(player) : result.drawn;
    const outcome = drawn ? 'draw' : winner === player ? 'win' : 'loss';
    const name = entrants.name(opponent);
    return <Link href={matchUrl(matchId)}>{t(`result.${outcome}`, { name, type: result.type })}</Link>;
  }

  return (
    <ul className={styles.games}>
      {tournament.fixtures
        .filter(({ players, status }) => status === 'done' && players.includes(player))
        .map((fixture) => (
          <li key={fixture.id}>
            <span>{text.round(fixture)}</span> {outcomeOf(fixture)}
          </li>
        ))}
      <li>
        <Link href={tournamentUrl(tournament.id)}>{t('result.tournament')}</Link>
      </li>
    </ul>
  );
}
