import type { TrfTournament } from '@scorebook/competition';
import type { TrfNotes } from './notes';

/** From a file's start number to the id of a member or a guest. */
export type IdOf = (startNumber: string | number) => string;

/** All that an import goes by: the file, and its own notes or the answers that stand in for them. */
export interface TrfSource {
  readonly trf: TrfTournament;
  readonly notes: TrfNotes;
}
