import type { Workings } from '@scorebook/contracts';
import type { AsOf } from '@scorebook/ui-api';
import {
  standingsStyles as styles,
  useEntrants,
  useFixtureText,
  useValueText,
  useWorkings,
} from '@scorebook/ui-fixtures';
import { Dialog, Muted, Stack } from '@scorebook/ui-kit';
import { Details, Loaded } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { useText } from './messages';

function Arithmetic({ tournament, working }: TournamentProps & { working: NonNullable<Workings['score']> }): ReactNode {
  const t = useText('keizer');
  const { score } = useFixtureText(tournament);
  const number = useValueText();
  const entrants = useEntrants(tournament);
  const { terms, total } = working;
  const last = terms.at(-1)?.round;
  const about = ({ once: 'about', stable: 'aboutStable', none: 'aboutKept' } as const)[
    tournament.rules.revaluation ?? 'once'
  ];
  return (
    <Stack>
      <Muted>{last ? t(`working.${about}`, { round: last }) : t('working.aboutStart')}</Muted>
      <table className={styles.working}>
        <tbody>
          {terms.map(({ round, kind, opponent, share, value, left, points }) => (
            <tr key={round}>
              <th scope="row">
                {t(`working.kinds.${kind}`, { name: opponent ? entrants.name(opponent) : '' })}
                <small>
                  <Details
                    items={[round !== null && t('working.round', { round }), left && points > 0 && t('working.left')]}
                  />
                </small>
              </th>
              <td>
                {share === '0' || share === '1'
                  ? score(points)
                  : t('working.product', { share, value: number(value), points: score(points) })}
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('working.total')}</th>
            <td>{score(total)}</td>
          </tr>
        </tfoot>
      </table>
    </Stack>
  );
}

interface ScoreDialogProps extends TournamentProps {
  player: string;
  asOf?: AsOf;
  onClose: () => void;
}

export function ScoreDialog({ tournament, player, asOf, onClose }: ScoreDialogProps): ReactNode {
  const t = useText('keizer');
  const name = useEntrants(tournament).name(player);
  return (
    <Dialog open title={t('working.title', { name })} closeLabel={useText('common')('close')} onClose={onClose}>
      <Loaded query={useWorkings(tournament.id, player, asOf)}>
        {({ score }) => score && <Arithmetic tournament={tournament} working={score} />}
      </Loaded>
    </Dialog>
  );
}
