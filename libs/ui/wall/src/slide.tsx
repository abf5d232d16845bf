import type { Size } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { fitRows } from './fit';
import styles from './list.module.css';

/** One screenful. */
export interface Slide {
  readonly title: string;
  /** Beside the title: which part of a long list this is, say. */
  readonly note?: string;
  readonly legend?: string;
  readonly content: ReactNode;
}

export type Slides = (size: Size) => Slide[];

export interface WallColumn<Row> {
  readonly heading: string;
  /** In ems. Columns without one share the rest. */
  readonly width?: number;
  readonly look?: 'strong' | 'quiet' | 'number';
  cell(row: Row): ReactNode;
}

interface WallList<Row> extends Pick<Slide, 'title' | 'legend'> {
  readonly rows: readonly Row[];
  readonly columns: readonly (WallColumn<Row> | false)[];
  readonly markOf?: (row: Row) => 'changed' | 'idle' | undefined;
  readonly noteOf?: (first: Row, last: Row) => string;
}

/** What a name needs, in ems. Longer ones are set smaller, on two lines. */
const NAME_WIDTH = 8.4;

export function listSlides<Row>(
  { title, legend, rows, columns: offered, markOf, noteOf }: WallList<Row>,
  size: Size,
): Slide[] {
  const columns = offered.filter((column) => column !== false);
  const rowWidth = columns.reduce((sum, { width = NAME_WIDTH }) => sum + width, 0);
  const fit = fitRows(rows, rowWidth, size);
  return fit.pages.map((page) => {
    const [first, last] = [page[0]?.[0], page.at(-1)?.at(-1)];
    const content = (
      <div
        className={styles.list}
        style={{
          fontSize: `${fit.scale}em`,
          gridTemplateColumns: `repeat(${fit.columns}, minmax(0, ${rowWidth * 1.7}em))`,
        }}
      >
        {page.map((part, index) => (
          <table key={index} aria-label={title}>
            <thead>
              <tr>
                {columns.map(({ heading, width, look }) => (
                  <th key={heading} scope="col" data-look={look} style={{ width: width && `${width}em` }}>
                    <small>{heading}</small>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {part.map((row, line) => (
                <tr key={line} data-mark={markOf?.(row)}>
                  {columns.map(({ heading, look, cell }) => (
                    <td key={heading} data-look={look}>
                      {cell(row)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
    );
    return { title, legend, content, note: fit.pages.length > 1 && first && last ? noteOf?.(first, last) : undefined };
  });
}
