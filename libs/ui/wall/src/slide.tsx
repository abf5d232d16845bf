import type { Size } from '@scorebook/ui-kit';
import type { CSSProperties, ReactNode } from 'react';
import { fitRows, fitTables } from './fit';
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
  readonly markOf?: (row: Row) => 'changed' | 'idle' | 'cut' | undefined;
  readonly noteOf?: (first: Row, last: Row) => string;
}

/** What a name needs, in ems. Longer ones are set smaller, on two lines. */
const NAME_WIDTH = 8.4;

export function listSlides<Row>(
  { title, legend, rows, columns: offered, markOf, noteOf }: WallList<Row>,
  size: Size,
): Slide[] {
  const columns = offered.filter((column) => column !== false);
  const rowWidth = widthOf(columns);
  const fit = fitRows(rows, rowWidth, size);
  return fit.pages.map((page) => {
    const [first, last] = [page[0]?.[0], page.at(-1)?.at(-1)];
    const content = (
      <div className={styles.list} style={gridOf(fit, rowWidth)}>
        {page.map((part, index) => (
          <Table key={index} label={title} rows={part} {...{ columns, markOf }} />
        ))}
      </div>
    );
    return { title, legend, content, note: fit.pages.length > 1 && first && last ? noteOf?.(first, last) : undefined };
  });
}

interface WallTables<Row> extends Omit<WallList<Row>, 'rows' | 'noteOf'> {
  readonly tables: readonly { readonly caption: string; readonly rows: readonly Row[] }[];
}

/** Short tables side by side. Where one is too long for the screen, each is paged as a list of its own. */
export function tableSlides<Row>({ tables, ...list }: WallTables<Row>, size: Size): Slide[] {
  const { title, legend, markOf } = list;
  const columns = list.columns.filter((column) => column !== false);
  const fit = fitTables(tables, widthOf(columns), size);
  if (!fit)
    return tables.flatMap(({ caption, rows }) => listSlides({ ...list, title: `${title}: ${caption}`, rows }, size));
  return fit.pages.map((page) => ({
    title,
    legend,
    content: (
      <div className={styles.list} style={gridOf(fit, widthOf(columns))}>
        {page.map(({ caption, rows }) => (
          <Table key={caption} label={caption} captioned {...{ rows, columns, markOf }} />
        ))}
      </div>
    ),
  }));
}

function widthOf<Row>(columns: readonly WallColumn<Row>[]): number {
  return columns.reduce((sum, { width = NAME_WIDTH }) => sum + width, 0);
}

function gridOf({ scale, columns }: { scale: number; columns: number }, rowWidth: number): CSSProperties {
  return { fontSize: `${scale}em`, gridTemplateColumns: `repeat(${columns}, minmax(0, ${rowWidth * 1.7}em))` };
}

interface TableProps<Row> extends Pick<WallList<Row>, 'rows' | 'markOf'> {
  label: string;
  captioned?: boolean;
  columns: readonly WallColumn<Row>[];
}

function Table<Row>({ label, captioned, rows, columns, markOf }: TableProps<Row>): ReactNode {
  return (
    <table aria-label={label}>
      {captioned && <caption>{label}</caption>}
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
        {rows.map((row, line) => (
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
  );
}
