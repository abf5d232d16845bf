import type { Person } from '@scorebook/contracts';
import { Button, FieldGroup, IconButton, Pair, Row, SelectField } from '@scorebook/ui-kit';
import { useNames } from '@scorebook/ui-text';
import { X } from 'lucide-react';
import { useFormatter } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './setup.module.css';

interface ForbiddenPairsProps {
  players: readonly Pick<Person, 'id' | 'name'>[];
  forbidden: readonly string[][];
  onChange: (forbidden: string[][]) => void;
}

export function ForbiddenPairs({ players, forbidden, onChange }: ForbiddenPairsProps): ReactNode {
  const t = useText('ruleFields');
  const words = useText('tournamentRules');
  const format = useFormatter();
  const nameOf = useNames();
  const [pair, setPair] = useState<readonly (string | undefined)[]>([undefined, undefined]);
  const [first, second] = pair;
  const names = new Map(players.map((player) => [player.id, nameOf(player)]));

  function add(): void {
    if (first && second) onChange([...forbidden, [first, second]]);
    setPair([undefined, undefined]);
  }

  return (
    <FieldGroup label={words('names.forbidden')} hint={t('apart.hint')}>
      <ul className={styles.ordered}>
        {forbidden.map((group, index) => {
          const entered = group.flatMap((id) => names.get(id) ?? []);
          const name = format.list(entered);
          return (
            entered.length > 1 && (
              <li key={index} className={styles.seed}>
                <span>{name}</span>
                <IconButton label={t('apart.remove', { name })} onClick={() => onChange(forbidden.toSpliced(index, 1))}>
                  <X />
                </IconButton>
              </li>
            )
          );
        })}
      </ul>
      <Pair>
        {pair.map((chosen, side) => (
          <SelectField
            key={side}
            label={t(side === 0 ? 'apart.first' : 'apart.second')}
            unset={t('apart.choose')}
            values={[...names.keys()].filter((id) => id !== pair[1 - side])}
            value={chosen}
            nameOf={(id) => names.get(id) ?? ''}
            onChange={(id) => setPair(pair.with(side, id))}
          />
        ))}
      </Pair>
      <Row>
        <Button disabled={!first || !second} onClick={add}>
          {t('apart.add')}
        </Button>
      </Row>
    </FieldGroup>
  );
}
