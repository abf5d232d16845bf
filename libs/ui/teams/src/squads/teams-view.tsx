import type { Tournament } from '@scorebook/contracts';
import { useHasRole } from '@scorebook/ui-api';
import type { FormatTab } from '@scorebook/ui-formats';
import { Badge, Button, Card, Muted, Row } from '@scorebook/ui-kit';
import { PlayerLink } from '@scorebook/ui-people';
import { useNames } from '@scorebook/ui-text';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { isSingleMatch, teamsIn, type TeamEntrant } from '../model';
import { Penalties, PenaltyDialog } from './penalties';
import { TeamDialog } from './team-dialog';
import styles from '../teams.module.css';

export const TEAMS_TAB: FormatTab = { id: 'teams', label: 'teams.tabs.teams', View: TeamsView };

interface TeamsViewProps {
  tournament: Tournament;
  /** Further buttons for an arbiter. */
  actionsOf?: (team: TeamEntrant) => ReactNode;
}

export function TeamsView({ tournament, actionsOf }: TeamsViewProps): ReactNode {
  return (
    <div className={styles.cards}>
      {teamsIn(tournament).map((team) => (
        <TeamCard key={team.id} tournament={tournament} team={team} actions={actionsOf?.(team)} />
      ))}
    </div>
  );
}

function TeamCard({
  tournament,
  team,
  actions,
}: {
  tournament: Tournament;
  team: TeamEntrant;
  actions: ReactNode;
}): ReactNode {
  const t = useText('teams');
  const progress = useText('progress');
  const nameOf = useNames();
  const arbiter = useHasRole('arbiter') && !tournament.cancelled;
  const [asked, setAsked] = useState<'squad' | 'penalty'>();
  const { captain, squad } = team.team;
  const dialog = { tournament, team, onClose: () => setAsked(undefined) };
  const hasTable = tournament.status !== 'draft' && !tournament.traits.bracket && !isSingleMatch(tournament);
  return (
    <Card
      title={team.name}
      action={team.status !== 'active' && <Badge tone="warning">{progress(`states.${team.status}`)}</Badge>}
    >
      {captain && <Muted>{t('captainIs', { name: nameOf(captain) })}</Muted>}
      {squad.length === 0 && <Muted>{t('squad.none')}</Muted>}
      <ol className={styles.squad}>
        {squad.map((player, index) => (
          <li key={player.id}>
            <b>{index + 1}</b>
            <span>
              <PlayerLink person={player} /> <small>{player.rating}</small>
            </span>
            {index >= (tournament.boards ?? 0) && <Badge>{t('squad.reserve')}</Badge>}
          </li>
        ))}
      </ol>
      <Penalties tournament={tournament} team={team} />
      {arbiter && (
        <Row>
          <Button size="small" onClick={() => setAsked('squad')}>
            {t('squad.edit')}
          </Button>
          {hasTable && (
            <Button size="small" onClick={() => setAsked('penalty')}>
              {t('penalty.open')}
            </Button>
          )}
          {actions}
        </Row>
      )}
      {asked === 'squad' && <TeamDialog {...dialog} />}
      {asked === 'penalty' && <PenaltyDialog {...dialog} />}
    </Card>
  );
}

export function AddTeamButton({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('teams');
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        <Plus />
        {t('addTeam')}
      </Button>
      {asking && <TeamDialog tournament={tournament} onClose={() => setAsking(false)} />}
    </>
  );
}
