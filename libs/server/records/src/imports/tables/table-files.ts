import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { today } from '@scorebook/server-kernel';
import { TableEvents } from '../events/table-events';
import type { ImportSource, SourceReader, Upload } from '../source/source';
import { readResults } from './read-results';
import { isTable } from './recognise';

/** Reads CSV and xlsx tables of results for an import. */
@Injectable()
export class TableFiles implements SourceReader {
  constructor(private readonly events: TableEvents) {}

  recognises(upload: Upload): boolean {
    return isTable(upload);
  }

  async read(upload: Upload, onProgress: (bytes: number) => void): Promise<ImportSource> {
    const table = await readResults({
      ...upload,
      today: today(),
      pause: () => nextTurn(),
      onProgress: (share) => onProgress(Math.round(share * upload.bytes.length)),
    });
    onProgress(upload.bytes.length);
    const events = table.events.flatMap(({ indexes, byes }) => {
      const games = indexes.flatMap((index) => table.games[index] ?? []);
      const [first] = games;
      return first?.event
        ? this.events.eventOf({ name: first.event, kind: first.kind, variant: first.variant, games, indexes, byes })
        : [];
    });
    return { ...table, events };
  }
}
