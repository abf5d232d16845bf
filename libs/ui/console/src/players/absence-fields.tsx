import type { Absence } from '@scorebook/contracts';
import { useWrite } from '@scorebook/ui-api';
import { ABSENCES, isSeatedIn, numbersTo } from '@scorebook/ui-fixtures';
import { setAbsence } from '@scorebook/ui-hall';
import { Muted, SelectField } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { PlayerProps } from './player-dialog';
import shared from '../styles/console.module.css';

const ROUNDS_AHEAD = 2;

/** The kind of each absence, past or coming, the latest first. */
export function AbsenceFields({ tournament, entrant }: PlayerProps): ReactNode {
  const t = useText('consolePlayers');
  const excuses = useText('excuses');
  const { id, published, rules, status } = tournament;
  const save = useWrite(({ round, absence }: { round: number; absence: Absence | null }) =>
    setAbsence(id, entrant.id, round, absence),
  );
  const ahead = Math.max(published + ROUNDS_AHEAD, ...Object.keys(entrant.absences ?? {}).map(Number));
  const last = status === 'finished' ? published : Math.min(rules.rounds, ahead);
  const rounds = numbersTo(last).filter((round) => !isSeatedIn(tournament, round, entrant.id));
  const chosen = save.isPending ? save.variables : undefined;
  return (
    <>
      <Muted>{t(rounds.length > 0 ? 'absences.hint' : 'byes.none')}</Muted>
      <div className={shared.tools}>
        {rounds.toReversed().map((round) => {
          const absence = chosen?.round === round ? (chosen.absence ?? undefined) : entrant.absences?.[round];
          const past = round <= published;
          return (
            <SelectField
              key={round}
              label={t('byes.round', { round })}
              unset={past ? excuses('unexcused') : t('byes.plays')}
              values={ABSENCES.filter((kind) => !past || kind !== 'unexcused')}
              value={past && absence === 'unexcused' ? undefined : absence}
              nameOf={(kind) => excuses(kind)}
              onChange={(kind) => save.mutate({ round, absence: kind ?? null })}
            />
          );
        })}
      </div>
      <ErrorNotice error={save.error} />
    </>
  );
}
