import { readDate, writtenDatesOfPlay } from '@scorebook/calendar';
import type { Tags } from '@scorebook/games-core';

const YEAR_FIRST = /^(?<year>\d{4})[./-] ?(?<month>\d\d?)[./-] ?(?<day>\d\d?)(?!\d)/;
const DAY_FIRST = /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})$/;

/**
 * The day in a game's fingerprint. Stored fingerprints were made from only these two spellings, so accepting more would
 * stop them from matching.
 */
export function fingerprintDay(tags: Tags, kind: string): string | null {
  const written = kind === 'backgammon' ? [tags.EventDate ?? ''] : writtenDatesOfPlay(tags);
  const days = written.map((text) => {
    const found = YEAR_FIRST.exec(text.trim()) ?? (kind === 'backgammon' ? null : DAY_FIRST.exec(text.trim()));
    const { year = '', month = '', day = '' } = found?.groups ?? {};
    return readDate(`${year}-${month}-${day}`);
  });
  return days.find((day) => day?.length === 10) ?? null;
}
