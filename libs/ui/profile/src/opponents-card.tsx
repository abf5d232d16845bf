import type { PlayerResults } from '@scorebook/contracts';
import { useRoster } from '@scorebook/ui-api';
import { Button, Card, Link, Row, SelectField } from '@scorebook/ui-kit';
import { useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from './messages';
import { TallyBar } from './tally-bar';

const FIRST_SHOWN = 6;

interface OpponentsCardProps {
  results: PlayerResults;
  urlAgainst: (opponent: string) => string;
  onCompare: (opponent: string | undefined) => void;
}

export function OpponentsCard({
  results: { player, byOpponent },
  urlAgainst,
  onCompare,
}: OpponentsCardProps): ReactNode {
  const t = useText('player');
  const nameOf = useNames();
  const [all, setAll] = useState(false);
  const others = new Map(
    useRoster().data?.members.flatMap((member) =>
      member.id === player.id ? [] : [[member.id, nameOf(member)] as const],
    ),
  );
  return (
    <Card title={t('opponents')}>
      {byOpponent.slice(0, all ? undefined : FIRST_SHOWN).map(({ opponent, ...tally }) => (
        <TallyBar
          key={opponent.id}
          label={<Link href={urlAgainst(opponent.id)}>{nameOf(opponent)}</Link>}
          tally={tally}
        />
      ))}
      {!all && byOpponent.length > FIRST_SHOWN && (
        <Row>
          <Button size="small" onClick={() => setAll(true)}>
            {t('showAll', { count: byOpponent.length })}
          </Button>
        </Row>
      )}
      <SelectField
        label={t('compare')}
        unset={t('chooseMember')}
        values={[...others.keys()]}
        value={undefined}
        nameOf={(id) => others.get(id) ?? ''}
        onChange={onCompare}
      />
    </Card>
  );
}
