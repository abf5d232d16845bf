import { block } from '@scorebook/ui-page';
import { gamesOf, useEventText } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { useMarks } from '../bracket/marks';
import { useText } from '../messages';
import { FormFoot, FormHead, type FormProps } from './form-parts';
import { GameGrid, MoveGrid } from './grids';
import { RoundSheet, type SheetProps } from './sheet';
import { TeamCards } from './team-cards';
import styles from './forms.module.css';

interface FormsProps extends SheetProps {
  sheet: 'slips' | 'score-sheets' | 'match-cards';
  Grid?: (props: FormProps) => ReactNode;
}

/** A form for each game of the round: a score sheet fills its page, and the others are cut apart. */
function Forms({ tournament, round, sheet, Grid }: FormsProps): ReactNode {
  const t = useText('paper');
  const text = useEventText(tournament);
  const { forfeits } = useMarks(tournament);
  const whole = sheet === 'score-sheets';
  const parts = gamesOf(tournament, round).map((fixture) => {
    const props = { tournament, fixture, text };
    return block(
      <div className={whole ? styles.whole : styles.slip}>
        <FormHead {...props} />
        {Grid && <Grid {...props} />}
        <FormFoot {...props} />
      </div>,
      whole ? 'page' : undefined,
    );
  });
  return <RoundSheet {...{ tournament, round, parts }} title={t(`sheets.${sheet}`)} legend={forfeits} />;
}

export function ResultSlips(props: SheetProps): ReactNode {
  return <Forms {...props} sheet="slips" />;
}

export function ScoreSheets(props: SheetProps): ReactNode {
  return <Forms {...props} sheet="score-sheets" Grid={MoveGrid} />;
}

export function MatchCards(props: SheetProps): ReactNode {
  if (props.tournament.boards) return <TeamCards {...props} />;
  return <Forms {...props} sheet="match-cards" Grid={GameGrid} />;
}
