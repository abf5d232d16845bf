import type { ByeChange } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { isSeatedIn, numbersTo } from '@scorebook/ui-fixtures';
import { Muted, SelectField } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { PlayerProps } from './player-dialog';
import shared from '../styles/console.module.css';

const BYES = ['half', 'zero', 'full'] as const;

/** With lives the number of rounds is only a ceiling, far above what is played. */
const LIVES_ROUNDS_AHEAD = 4;

/** A bye for any round in which the player is not paired. Each choice is saved at once. */
export function ByeFields({ tournament, entrant }: PlayerProps): ReactNode {
  const t = useText('consolePlayers');
  const { id, traits, published, rules } = tournament;
  const save = useWrite(({ round, bye }: ByeChange & { round: number }) =>
    writeMinimal('PUT /tournaments/{id}/entries/{player}/byes/{round}', {
      path: { id, player: entrant.id, round },
      body: { bye },
    }),
  );
  const last = traits.openEnded ? Math.min(rules.rounds, published + LIVES_ROUNDS_AHEAD) : rules.rounds;
  const rounds = numbersTo(last).filter((round) => !isSeatedIn(tournament, round, entrant.id));
  const chosen = save.isPending ? save.variables : undefined;
  return (
    <>
      <Muted>{rounds.length > 0 ? t('byes.hint', { limit: rules.byeLimit }) : t('byes.none')}</Muted>
      <div className={shared.tools}>
        {rounds.map((round) => (
          <SelectField
            key={round}
            label={t('byes.round', { round })}
            unset={t(round > published ? 'byes.plays' : 'byes.missed')}
            values={BYES}
            value={chosen?.round === round ? (chosen.bye ?? undefined) : entrant.byes[round]}
            nameOf={(bye) => t(`byes.kinds.${bye}`)}
            onChange={(bye) => save.mutate({ round, bye: bye ?? null })}
          />
        ))}
      </div>
      <ErrorNotice error={save.error} />
    </>
  );
}
