import { useFixtureText } from '@scorebook/ui-fixtures';
import { PhoneCard, type PlayerProps } from '@scorebook/ui-formats';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { belongsTo, isSingleMatch, teamMatchesOf, teamsIn } from '../model';
import { MatchCard } from './match-card';

/** For a captain or a player: their team's next match, and its latest one while that has a ruling or nothing follows. */
export function TeamNow({ tournament, viewerId, children }: PlayerProps & { children?: ReactNode }): ReactNode {
  const t = useText('teams');
  const text = useFixtureText(tournament);
  return teamsIn(tournament)
    .filter((team) => belongsTo(team, viewerId))
    .map(({ id, name, team }) => {
      const matches = teamMatchesOf(tournament, null).filter(({ players }) => players.includes(id));
      const open = matches.filter(({ status }) => status === 'open');
      const next = open.find(({ teamMatch }) => teamMatch.boards.length > 0) ?? open[0];
      const latest = matches.findLast(({ status }) => status === 'done');
      const shown = [next, (!next || latest?.teamMatch.awards) && latest].flatMap((each) => each || []);
      const captain = team.captain?.id === viewerId;
      const due = captain && next !== undefined && !next.teamMatch.submitted[next.players.indexOf(id)];
      return (
        <PhoneCard
          key={id}
          tournament={tournament}
          title={t(due ? 'now.due' : captain ? 'now.captain' : 'now.player', { team: name ?? '' })}
          hint={
            next
              ? !isSingleMatch(tournament) && tournament.traits.byRounds && text.round(next)
              : tournament.status === 'running' && t('now.idle')
          }
          urgent={due}
        >
          {shown.map((fixture) => (
            <MatchCard key={fixture.id} tournament={tournament} fixture={fixture} />
          ))}
          {children}
        </PhoneCard>
      );
    });
}
