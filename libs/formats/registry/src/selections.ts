import type { Crosstable } from '@scorebook/competition';
import { listed } from '@scorebook/formats-listed';
import { FORMATS, type AnyFormat } from './formats';
import { formatRulesFor } from './rules';

/** Those that a tournament can be set up with. */
export const OFFERED_FORMATS = FORMATS.filter((format) => !format.traits(formatRulesFor(format, {}, 1)).fromFile);

/** For games that a file lists without saying how they were paired. */
export const fileFormat: AnyFormat = listed;

/** Those that a TRF file of this system can hold. */
export function trfFormats(system: Crosstable['system']): AnyFormat[] {
  return FORMATS.filter(({ trf }) => trf?.system === system);
}
