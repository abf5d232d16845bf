import type { NewTeam } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { searchMembers, useRoster } from '@scorebook/ui-api';
import { Badge, Button, Field, FieldGroup, IconButton, NameField, Row, SelectField } from '@scorebook/ui-kit';
import { useNames } from '@scorebook/ui-text';
import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import type { TeamEntrant } from '../model';
import styles from '../teams.module.css';

const SUGGESTIONS = 6;

interface PlannedPlayer {
  /** A new guest has none. */
  readonly id?: string;
  readonly name: string | null;
  readonly child?: boolean;
}

/** A team as a form holds it. */
export interface PlannedTeam {
  readonly id?: string;
  readonly name: string;
  readonly captain?: string;
  readonly squad: readonly PlannedPlayer[];
}

export const NO_TEAM: PlannedTeam = { name: '', squad: [] };

export function plannedFrom({ id, name, team }: TeamEntrant): PlannedTeam {
  return { id, name: name ?? '', captain: team.captain?.id, squad: team.squad };
}

export function teamRequest({ squad, ...team }: PlannedTeam): NewTeam {
  return { ...team, squad: squad.map(({ id, name, child }) => id ?? { name: name ?? '', child }) };
}

interface TeamFieldsProps {
  team: PlannedTeam;
  boards: number;
  /** Of a single match. */
  opponents?: PlannedTeam;
  onChange: (team: PlannedTeam) => void;
}

export function TeamFields({ team, boards, opponents, onChange }: TeamFieldsProps): ReactNode {
  const t = useText('teams');
  const nameOf = useNames();
  const members = useRoster().data?.members ?? [];
  const [search, setSearch] = useState('');
  const { squad } = team;
  const typed = search.trim();
  const found = typed ? searchMembers(members, typed).filter(({ id }) => !squad.some((each) => each.id === id)) : [];
  const setSquad = (changed: readonly PlannedPlayer[]): void => onChange({ ...team, squad: changed });
  const add = (player: PlannedPlayer): void => {
    setSquad([...squad, player]);
    setSearch('');
  };

  function line(player: PlannedPlayer, index: number): ReactNode {
    const [name, others] = [nameOf({ id: player.id ?? '', name: player.name }), squad.toSpliced(index, 1)];
    return (
      <li key={player.id ?? `${player.name} ${index}`}>
        <b>{index + 1}</b>
        <span>
          {name} {index >= boards && <Badge>{t('squad.reserve')}</Badge>}
        </span>
        {!player.id && (
          <label>
            <input
              type="checkbox"
              checked={player.child ?? false}
              onChange={({ target }) => setSquad(squad.with(index, { ...player, child: target.checked }))}
            />{' '}
            <small>{t('squad.child')}</small>
          </label>
        )}
        <IconButton
          data-repeatable
          label={t('squad.up', { name })}
          disabled={index === 0}
          onClick={() => setSquad(others.toSpliced(index - 1, 0, player))}
        >
          <ArrowUp />
        </IconButton>
        <IconButton
          data-repeatable
          label={t('squad.down', { name })}
          disabled={index === others.length}
          onClick={() => setSquad(others.toSpliced(index + 1, 0, player))}
        >
          <ArrowDown />
        </IconButton>
        <IconButton label={t('squad.remove', { name })} onClick={() => setSquad(others)}>
          <X />
        </IconButton>
      </li>
    );
  }

  return (
    <>
      <NameField
        label={t('squad.name')}
        value={team.name}
        onChange={({ target }) => onChange({ ...team, name: target.value })}
      />
      {squad.length > 0 && (
        <FieldGroup label={t('squad.label')}>
          <ol className={styles.squad}>{squad.map(line)}</ol>
        </FieldGroup>
      )}
      <Field label={t('squad.add')} hint={t('squad.addHint')}>
        <input
          autoComplete="off"
          maxLength={LIMITS.nameLength}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            // The arbiter has to choose among several members, and for a visitor who is called like an opponent.
            const opposes = opponents?.squad.some(({ id }) => id !== undefined && id === found[0]?.id);
            if (typed && found.length < 2 && !opposes) add(found[0] ?? { name: typed });
          }}
        />
      </Field>
      {typed && (
        <Row>
          {found.slice(0, SUGGESTIONS).map((member) => (
            <Button key={member.id} size="small" onClick={() => add(member)}>
              <Plus />
              {nameOf(member)}
            </Button>
          ))}
          <Button size="small" variant="quiet" onClick={() => add({ name: typed })}>
            {t('squad.addGuest', { name: typed })}
          </Button>
        </Row>
      )}
      <SelectField
        label={t('squad.captain')}
        unset={t('squad.noCaptain')}
        values={members.map(({ id }) => id)}
        value={team.captain}
        nameOf={(id) => nameOf(members.find((member) => member.id === id) ?? { id, name: null })}
        onChange={(captain) => onChange({ ...team, captain })}
      />
    </>
  );
}
