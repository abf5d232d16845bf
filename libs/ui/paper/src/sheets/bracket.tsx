import { useFixtureText } from '@scorebook/ui-fixtures';
import { treesOf } from '@scorebook/ui-formats';
import { block } from '@scorebook/ui-page';
import type { CSSProperties, ReactNode } from 'react';
import { cutBracket } from '../bracket/cut-bracket';
import { useMarks, type Legend } from '../bracket/marks';
import { Tree } from '../bracket/tree';
import { useText } from '../messages';
import { ResultsSheet, type SheetProps } from './sheet';
import styles from './bracket.module.css';

/** Eight matches to a page leave room to write a name by hand. */
const LIMITS = { rows: 8, columns: 6 };

/** A branch of no more rows takes only the height that it needs, so that the finals get no page of their own. */
const SHORT_ROWS = 4;

export function BracketSheet({ tournament, round }: SheetProps): ReactNode {
  const t = useText('paper');
  const fixtures = useText('fixtures');
  const text = useFixtureText(tournament);
  const marks = useMarks(tournament);
  const parts = treesOf(tournament)
    .flatMap((flight) => cutBracket(flight, LIMITS))
    .map((branch) => {
      const rows = branch.rounds[0]?.length ?? 0;
      const short = rows <= SHORT_ROWS;
      return block(
        <div className={styles.branch} data-short={short || undefined} style={{ '--rows': rows } as CSSProperties}>
          <strong>{text.section(branch.section, branch.group)}</strong>
          <Tree tournament={tournament} branch={branch} blanks />
        </div>,
        short ? undefined : 'page',
      );
    });
  const legend: Legend = [
    ['+', t('legend.won')],
    ['−', t('legend.lost')],
    [fixtures('bye'), t('legend.advances')],
    ['1, 2…', t('legend.matchNumber')],
    ...marks.unscored(tournament.fixtures),
    ...marks.notes(tournament.fixtures, 'kept'),
  ];
  return <ResultsSheet {...{ tournament, round, parts, legend }} title={t('sheets.bracket')} landscape />;
}
