import { SEATS } from '@scorebook/games-core';
import { findGameUi } from '@scorebook/ui-boards';
import { numbersTo } from '@scorebook/ui-fixtures';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { FormProps } from './form-parts';
import styles from './forms.module.css';

const LINES = 26;
const MOVE_BLOCKS = 3;
/** Two columns of this many still fit a page. */
const MOST_GAME_LINES = 25;

interface RuledProps {
  /** The first is over the line numbers. A width is in millimetres. */
  headings: readonly (readonly [text: string, width?: number])[];
  from: number;
  lines: number;
}

function Ruled({ headings, from, lines }: RuledProps): ReactNode {
  return (
    <table className={styles.ruled}>
      <thead>
        <tr>
          {headings.map(([heading, width], index) => (
            <th key={index} scope="col" style={{ width: width && `${width}mm` }}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {numbersTo(lines).map((line) => (
          <tr key={line}>
            {headings.map((_, index) => (
              <td key={index}>{index === 0 && from + line}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function isRolled(kind: string): boolean {
  return findGameUi(kind)?.moveList === 'turns';
}

/** Numbered moves, or the rolls and plays of one game of a match. */
export function MoveGrid({ tournament, text }: FormProps): ReactNode {
  const t = useText('paper');
  const number = [t('columns.line'), 8] as const;
  if (!isRolled(tournament.kind)) {
    const headings = [number, ...SEATS.map((seat) => [text.side(seat)] as const)];
    return (
      <div className={styles.grids}>
        {numbersTo(MOVE_BLOCKS).map((block) => (
          <Ruled key={block} headings={headings} from={(block - 1) * LINES} lines={LINES} />
        ))}
      </div>
    );
  }
  const turns = SEATS.flatMap((seat) => [[t('forms.roll'), 14], [t('forms.play', { who: text.side(seat) })]] as const);
  return (
    <>
      <div className={styles.choices}>
        <span>
          {t('forms.game')} <span className={styles.box} />
        </span>
        <span>
          {t('forms.scoreBefore')} <span className={styles.box} />–<span className={styles.box} />
        </span>
        <span>
          <span className={styles.tick} /> {t('forms.crawford')}
        </span>
      </div>
      <div className={styles.grids}>
        <Ruled headings={[number, ...turns]} from={0} lines={LINES} />
      </div>
    </>
  );
}

/** A line for every game that the match can take, with the running score. */
export function GameGrid({ tournament, fixture: { length }, text }: FormProps): ReactNode {
  const t = useText('paper');
  const rolled = isRolled(tournament.kind);
  const games = Math.max(1, rolled ? 2 * length - 1 : length);
  const lines = Math.min(MOST_GAME_LINES, Math.ceil(games / 2));
  const headings = [
    [t('forms.game'), 14] as const,
    ...SEATS.map((seat) => [text.side(seat)] as const),
    ...(rolled ? [[t('forms.cube'), 13] as const, [t('forms.crawford'), 17] as const] : []),
  ];
  return (
    <div className={styles.grids}>
      <Ruled headings={headings} from={0} lines={lines} />
      {games > 1 && <Ruled headings={headings} from={lines} lines={lines} />}
    </div>
  );
}
