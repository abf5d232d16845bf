import type { Draft, Pairing, Tournament } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { ColourMark, useEntrants, useFixtureText } from '@scorebook/ui-fixtures';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './draft.module.css';

export interface Editing {
  readonly tournament: Tournament;
  readonly draft: Draft;
  /** The first of two players to swap. */
  readonly chosen: string | null;
  readonly busy: boolean;
  choose(player: string): void;
  save(pairing: Pairing): void;
}

interface PlayerChipProps {
  editing: Editing;
  player: string;
  seat?: Seat;
}

export function PlayerChip({ editing, player, seat }: PlayerChipProps): ReactNode {
  const t = useText('console');
  const { tournament, draft, chosen } = editing;
  const name = useEntrants(tournament).name(player);
  const { score } = useFixtureText(tournament);
  const record = draft.boards.flatMap(({ players }) => players).find((each) => each.player === player);
  const warned = draft.warnings.some(({ rule, players }) => rule !== 'unpaired' && players.includes(player));
  return (
    <button
      type="button"
      className={styles.chip}
      data-warned={warned}
      aria-label={name}
      aria-pressed={chosen === player}
      disabled={draft.locked.includes(player)}
      onClick={() => editing.choose(player)}
    >
      {seat !== undefined && <ColourMark tournament={tournament} side={seat} />}
      <span>{name}</span>
      {record && <small title={t('draft.points')}>{score(record.points)}</small>}
    </button>
  );
}
