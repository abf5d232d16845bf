export { ARCHIVE_FORMAT } from '@scorebook/ledger';

/** An archive is JSON Lines: this header, the events in order, their signed checkpoint, the rows kept outside the log, and the trailer. */
export interface ArchiveHeader {
  readonly scorebook: 'archive';
  readonly format: number;
  /** A public archive has the events alone. */
  readonly private: boolean;
  readonly events: number;
  readonly epoch: string;
  readonly createdAt: string;
}

/** The store's own tables that a club needs to carry on. */
export const LOG_TABLES = ['process_checkpoints', 'receipts', 'signing_key'];
