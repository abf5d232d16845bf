import type { NewAward } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { useEntrants } from '@scorebook/ui-fixtures';
import { OneOf } from '@scorebook/ui-formats';
import { Choice, FieldGroup, Muted } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { correctionOf, DependentsField, ReasonField } from '@scorebook/ui-results';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import type { MatchProps } from '../model';
import { useBoardText } from '../use-board-text';

const WHOLE_MATCH = 0;

export function AwardDialog({ tournament, fixture, onClose }: MatchProps & { onClose: () => void }): ReactNode {
  const t = useText('teams');
  const { name } = useEntrants(tournament);
  const text = useBoardText(tournament);
  const { players: teams, teamMatch } = fixture;
  const decided = teamMatch.boards.flatMap(({ played }, index) => (played ? index + 1 : []));
  const [board, setBoard] = useState(decided[0] ?? WHOLE_MATCH);
  const [outcome, setOutcome] = useState<number>();
  const path = { id: tournament.id, fixture: fixture.id };
  const save = useWrite(
    (body: NewAward) => writeMinimal('POST /tournaments/{id}/fixtures/{fixture}/awards', { path, body }),
    onClose,
  );
  const outcomes = [
    ...teams.map((team) => ({ losers: [team], label: t('award.lostBy', { team: name(team) }) })),
    { losers: teams, label: t('award.lostByBoth') },
    ...(board === WHOLE_MATCH ? [] : [{ losers: [], label: t('award.drawn') }]),
  ];
  const chosen = outcome === undefined ? undefined : outcomes[outcome];

  function boardName(number: number): string {
    const own = teamMatch.boards[number - 1];
    return own
      ? `${t('board', { board: number })}: ${own.players.map(text.name).join(' – ')} ${text.counted(own) ?? ''}`
      : t('award.whole');
  }

  return (
    <FormDialog
      danger
      title={t('award.title', { first: name(teams[0]), second: name(teams[1]) })}
      status={save}
      submitLabel={t('award.submit')}
      incomplete={!chosen}
      onCancel={onClose}
      onSubmit={(field) =>
        save.mutate({
          ...correctionOf(field),
          reason: field('reason'),
          board: board || null,
          losers: chosen?.losers ?? [],
        })
      }
    >
      <Muted>{t('award.hint')}</Muted>
      <OneOf
        label={t('award.what')}
        values={[...decided, WHOLE_MATCH]}
        value={board}
        nameOf={boardName}
        onChange={setBoard}
      />
      <FieldGroup label={t('award.outcome')}>
        {outcomes.map(({ label }, index) => (
          <Choice
            key={index}
            type="radio"
            name="outcome"
            label={label}
            checked={index === outcome}
            onChange={() => setOutcome(index)}
          />
        ))}
      </FieldGroup>
      <ReasonField hint={t('award.reasonHint')} />
      <DependentsField tournament={tournament} fixture={fixture} />
    </FormDialog>
  );
}
