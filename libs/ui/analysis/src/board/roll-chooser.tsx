import type { BySeat } from '@scorebook/games-core';
import { Button, Dialog, FieldGroup, Stack } from '@scorebook/ui-kit';
import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './board.module.css';

interface RollChooserProps {
  /** Two digits each. An opening roll has each player's die, so it comes in both orders. */
  rolls: readonly string[];
  names: BySeat<string>;
  onChoose(roll: string): void;
}

function highFirst(roll: string): string[] {
  return [...roll].sort().reverse();
}

export function RollChooser({ rolls, names, onChoose }: RollChooserProps): ReactNode {
  const t = useText('study');
  const [open, setOpen] = useState(false);
  const falling = rolls.filter((roll) => highFirst(roll).join('') === roll);
  const isOpening = falling.length < rolls.length;

  function choose(roll: string | undefined): void {
    setOpen(false);
    if (roll) onChoose(roll);
  }

  function throwDice(): void {
    // A roll of two numbers comes twice as often as a double.
    const throws = isOpening ? rolls : [...rolls, ...rolls.filter(([first, second]) => first !== second)];
    choose(throws[Math.floor(Math.random() * throws.length)]);
  }

  const grid = (some: readonly string[]): ReactNode => (
    <div className={styles.rolls}>
      {some.map((roll) => {
        const [high, low] = highFirst(roll);
        return (
          <Button
            key={roll}
            style={{ gridRow: Number(high) - Number(isOpening), gridColumn: low }}
            onClick={() => choose(roll)}
          >
            {`${high}-${low}`}
          </Button>
        );
      })}
    </div>
  );

  return (
    <>
      <Button className={styles.roll} onClick={() => setOpen(true)}>
        <Dices />
        {t('roll.choose')}
      </Button>
      <Dialog open={open} title={t('roll.choose')} closeLabel={t('roll.close')} onClose={() => setOpen(false)}>
        <Stack>
          {isOpening
            ? [falling, rolls.filter((roll) => !falling.includes(roll))].map((some, seat) => (
                <FieldGroup key={seat} label={t('roll.opens', { name: names[seat] ?? '' })}>
                  {grid(some)}
                </FieldGroup>
              ))
            : grid(rolls)}
          <Button onClick={throwDice}>{t('roll.random')}</Button>
        </Stack>
      </Dialog>
    </>
  );
}
