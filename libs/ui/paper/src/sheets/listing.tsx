import type { Listing, ListingSource } from '@scorebook/ui-formats';
import { Loading } from '@scorebook/ui-kit';
import { block, table, type Part } from '@scorebook/ui-page';
import { Suspense, type ReactNode } from 'react';
import { useText } from '../messages';
import { ResultsSheet, type SheetProps } from './sheet';
import styles from './forms.module.css';

/** In millimetres. */
const DIGIT_WIDTH = 2.2;
const PADDING = 6;

function tableOf({ columns, rows }: Listing): Part {
  return table({
    rows,
    columns: columns.map(({ heading, width, strong }, index) => ({
      heading,
      strong,
      width: width && PADDING + width * DIGIT_WIDTH,
      cell: (row: readonly string[]) => row[index],
    })),
  });
}

interface ListingSheetProps extends SheetProps {
  Source: ListingSource;
  /** Of a table as it stood earlier. */
  position?: number;
  /** Under the table and its note. */
  children?: ReactNode;
}

/** A table that the format gives. */
export function ListingSheet({ Source, children, ...props }: ListingSheetProps): ReactNode {
  const loading = <Loading label={useText('common')('loading')} />;

  function sheetOf(listing: Listing): ReactNode {
    const foot = (
      <div className={styles.attest}>
        {listing.note && <p>{listing.note}</p>}
        {children}
      </div>
    );
    const closing = listing.rows.length > 0 && (listing.note || children) ? [block(foot, 'closing')] : [];
    return <ResultsSheet {...props} title={listing.title} parts={[tableOf(listing), ...closing]} />;
  }

  return (
    <Suspense fallback={loading}>
      <Source tournament={props.tournament} asOf={props.asOf}>
        {(listing) => (listing ? sheetOf(listing) : loading)}
      </Source>
    </Suspense>
  );
}
