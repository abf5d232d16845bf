import type { LineUpChange, Tournament } from '@scorebook/contracts';
import { routeQuery, useHasRole, useTournament, useWrite, write } from '@scorebook/ui-api';
import { useFixtureText } from '@scorebook/ui-fixtures';
import { Button, Dialog, Muted, Notice, SelectField } from '@scorebook/ui-kit';
import { Form, Loaded } from '@scorebook/ui-page';
import { ReasonField } from '@scorebook/ui-results';
import { useNames } from '@scorebook/ui-text';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { teamsIn, type MatchProps, type TeamEntrant } from '../model';
import { TeamDialog } from '../squads/team-dialog';
import { LineUpWarnings } from './line-up-warnings';

interface LineUpProps extends MatchProps {
  seat: 0 | 1;
  onClose: () => void;
}

/** It reads the whole tournament, since a phone has only its own part and a warning may be about another team. */
export function LineUpDialog(props: LineUpProps): ReactNode {
  const { tournament, fixture, seat, onClose } = props;
  const t = useText('teams');
  const path = { id: tournament.id, fixture: fixture.id, team: fixture.players[seat] };
  const isIn = fixture.teamMatch.submitted[seat];
  const given = useQuery({
    ...routeQuery('GET /tournaments/{id}/fixtures/{fixture}/line-ups/{team}', { path, follows: [] }),
    enabled: isIn,
    gcTime: 0,
  });
  const whole = useTournament(tournament.id);
  const form = (players: readonly (string | null)[] | null): ReactNode => (
    <Loaded query={whole}>
      {(loaded) => {
        const team = teamsIn(loaded).find(({ id }) => id === path.team);
        return team && <LineUpForm {...props} tournament={loaded} team={team} given={players} />;
      }}
    </Loaded>
  );
  const name = tournament.entrants.find(({ id }) => id === path.team)?.name ?? '';
  const [wasIn] = useState(isIn);
  return (
    <Dialog open title={t('lineUp.title', { team: name })} onClose={onClose}>
      {wasIn ? <Loaded query={given}>{({ players }) => form(players)}</Loaded> : form(null)}
    </Dialog>
  );
}

/** The squad's first players, but for those who have been erased. */
function usualLineUp({ boards = 0 }: Tournament, { team }: TeamEntrant): (string | null)[] {
  const named = team.squad.filter(({ name }) => name !== null);
  return Array.from({ length: boards }, (_, board) => named[board]?.id ?? null);
}

function LineUpForm(props: LineUpProps & { team: TeamEntrant; given: readonly (string | null)[] | null }): ReactNode {
  const { tournament, fixture, seat, team, given, onClose } = props;
  const t = useText('teams');
  const nameOf = useNames();
  const text = useFixtureText(tournament);
  const arbiter = useHasRole('arbiter');
  const [chosen, setChosen] = useState(given);
  const [editing, setEditing] = useState(false);
  const players = chosen ?? usualLineUp(tournament, team);
  const [out] = useState(fixture.teamMatch.boards.length > 0);
  const path = { id: tournament.id, fixture: fixture.id, team: team.id };
  const save = useWrite(
    (body: LineUpChange) => write('PUT /tournaments/{id}/fixtures/{fixture}/line-ups/{team}', { path, body }),
    onClose,
  );
  const names = new Map(team.team.squad.map((player) => [player.id, nameOf(player)]));

  function labelOf(index: number): string {
    const isWhite = (tournament.rules.teamRules?.colours[index] === 'W') === (seat === 0);
    const board = t('board', { board: index + 1 });
    return tournament.hasColours ? `${board} · ${text.colour(isWhite ? 0 : 1)}` : board;
  }

  /** Whoever is chosen for a second board changes places with the one who was there. */
  function choose(index: number, player: string | null): void {
    setChosen(
      players.map((each, board) =>
        board === index ? player : player && each === player ? (players[index] ?? null) : each,
      ),
    );
  }

  return (
    <>
      <Form
        status={save}
        danger={out}
        submitLabel={t(out ? 'lineUp.change' : 'lineUp.submit')}
        onCancel={onClose}
        onSubmit={(field) => save.mutate({ players: [...players], reason: field('reason').trim() || undefined })}
      >
        {!out && <Muted>{t(fixture.teamMatch.submitted[seat === 0 ? 1 : 0] ? 'lineUp.final' : 'lineUp.sealed')}</Muted>}
        {players.map((player, index) => (
          <SelectField
            key={index}
            label={labelOf(index)}
            unset={t('lineUp.nobody')}
            values={[...names.keys()]}
            value={player ?? undefined}
            nameOf={(id) => names.get(id) ?? ''}
            onChange={(id) => choose(index, id ?? null)}
          />
        ))}
        {arbiter && <Button onClick={() => setEditing(true)}>{t('lineUp.addPlayer')}</Button>}
        <LineUpWarnings tournament={tournament} team={team.id} players={players} />
        {players.includes(null) && (
          <Notice>{t('lineUp.empty', { count: players.filter((each) => !each).length })}</Notice>
        )}
        {out && <ReasonField hint={t('lineUp.voids')} />}
      </Form>
      {editing && <TeamDialog tournament={tournament} team={team} onClose={() => setEditing(false)} />}
    </>
  );
}
