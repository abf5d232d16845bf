import { findGameUi } from '@scorebook/ui-boards';
import { Card, Field } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useGameText } from '../../text/use-game-text';
import { useRoundNames } from '../../text/use-round-names';
import { useText } from '../../text/use-text';
import styles from './setup.module.css';

interface RoundLengthsProps {
  kind: string;
  lengths: readonly number[];
  onChange: (lengths: number[]) => void;
}

export function RoundLengths({ kind, lengths, onChange }: RoundLengthsProps): ReactNode {
  const t = useText('tournamentForm');
  const game = useGameText();
  const roundName = useRoundNames(lengths.length);
  // A draft made through the API may have a length that is not among the usual ones.
  const choices = [...new Set([...(findGameUi(kind)?.lengthChoices ?? []), ...lengths])].sort((a, b) => a - b);

  return (
    <Card title={t('lengths')}>
      <div className={styles.lengths}>
        {lengths.map((length, index) => (
          <Field key={index} label={roundName(index + 1)}>
            <select value={length} onChange={({ target }) => onChange(lengths.with(index, Number(target.value)))}>
              {choices.map((choice) => (
                <option key={choice} value={choice}>
                  {game.length(kind, choice)}
                </option>
              ))}
            </select>
          </Field>
        ))}
      </div>
    </Card>
  );
}
