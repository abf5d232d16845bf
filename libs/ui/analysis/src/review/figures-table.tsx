import type { ReviewFigures } from '@scorebook/contracts';
import type { BySeat } from '@scorebook/games-core';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { SeverityMark } from './severity-mark';
import styles from './review.module.css';

interface FiguresTableProps {
  names: BySeat<string>;
  figures: BySeat<ReviewFigures>;
  games: number;
}

/** Has a row for each figure that the game has. */
export function FiguresTable({ names, figures, games }: FiguresTableProps): ReactNode {
  const t = useText('review');

  const figureRow = (name: 'accuracy' | 'pr' | 'checkerPr' | 'cubeErrors' | 'cubeLoss' | 'luck'): ReactNode =>
    figures.some((own) => own[name] !== undefined) && (
      <tr key={name} data-figure={name}>
        <th scope="row">{t(`figures.${name}`)}</th>
        {figures.map(({ [name]: value }, seat) => (
          <td key={seat}>{value === undefined ? '–' : t(`values.${name}`, { value })}</td>
        ))}
      </tr>
    );

  return (
    <table className={styles.figures} aria-label={t('figures.label')}>
      <thead>
        <tr>
          <th scope="col">{t('figures.scope', { games })}</th>
          <th scope="col">{names[0]}</th>
          <th scope="col">{names[1]}</th>
        </tr>
      </thead>
      <tbody>
        {(['accuracy', 'pr', 'checkerPr'] as const).map(figureRow)}
        {(['inaccuracy', 'mistake', 'blunder'] as const).map((severity) => (
          <tr key={severity}>
            <th scope="row">
              {t(`counts.${severity}`)}
              <SeverityMark severity={severity} />
            </th>
            <td>{figures[0].counts[severity]}</td>
            <td>{figures[1].counts[severity]}</td>
          </tr>
        ))}
        {(['cubeErrors', 'cubeLoss', 'luck'] as const).map(figureRow)}
      </tbody>
    </table>
  );
}
