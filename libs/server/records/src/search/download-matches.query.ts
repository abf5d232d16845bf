import { setImmediate as nextTurn } from 'node:timers/promises';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { MatchFilter, Page } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { findGame } from '@scorebook/games';
import { DownloadMatch, type BareSummary, type GameFile } from '@scorebook/server-play';
import { Zip, ZipDeflate } from 'fflate';
import { recordRefusal } from '../refusals';
import { MatchSearch } from './match-search';

const PAGE_SIZE = 200;
/** A zip file without the ZIP64 extension holds at most 65,535 entries. */
const MOST_ZIPPED = 65_000;

export interface BulkFile {
  readonly filename: string;
  readonly type: string;
  readonly content: AsyncIterable<Uint8Array>;
}

async function* joined(files: AsyncIterable<GameFile>): AsyncGenerator<Uint8Array> {
  for await (const { text } of files) yield Buffer.from(`${text.trimEnd()}\n\n`);
}

async function* zipped(files: AsyncIterable<GameFile>): AsyncGenerator<Uint8Array> {
  const pending: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    pending.push(bytes);
  });
  let number = 0;
  for await (const { filename, text } of files) {
    const entry = new ZipDeflate(`${String(++number).padStart(5, '0')}-${filename}`);
    zip.add(entry);
    entry.push(Buffer.from(text), true);
    yield* pending.splice(0);
  }
  zip.end();
  yield* pending;
}

export class DownloadMatches extends Query<BulkFile> {
  constructor(
    readonly viewer: Actor | null,
    readonly filter: MatchFilter,
  ) {
    super();
  }
}

/** One file where the game's format holds many matches, and otherwise a zip with a file for each. */
@QueryHandler(DownloadMatches)
export class DownloadMatchesHandler implements IQueryHandler<DownloadMatches> {
  constructor(
    private readonly queries: QueryBus,
    private readonly search: MatchSearch,
  ) {}

  async execute({ viewer, filter }: DownloadMatches): Promise<BulkFile> {
    // All ids are collected first, since a move during a slow download would shift its match between pages.
    const ids = await this.idsOf(filter);
    if (ids.length === 0) throw recordRefusal('no-games-to-download');
    const format = findGame(filter.kind ?? '')?.formats.find(({ holdsMany }) => holdsMany);
    if (format)
      return {
        filename: `games.${format.id}`,
        type: 'text/plain; charset=utf-8',
        content: joined(this.files(viewer, ids, format.id)),
      };
    if (ids.length > MOST_ZIPPED) throw recordRefusal('too-many-to-zip', { most: MOST_ZIPPED });
    return { filename: 'games.zip', type: 'application/zip', content: zipped(this.files(viewer, ids)) };
  }

  private async idsOf(filter: MatchFilter): Promise<string[]> {
    const ids: string[] = [];
    let page: Page<BareSummary> | undefined;
    do {
      page = await this.search.page({ ...filter, limit: PAGE_SIZE, after: page?.next ?? undefined });
      ids.push(...page.items.filter(({ games }) => games > 0).map(({ id }) => id));
    } while (page.next !== null);
    return ids.reverse();
  }

  private async *files(viewer: Actor | null, ids: readonly string[], format?: string): AsyncGenerator<GameFile> {
    for (const id of ids) {
      yield await this.queries.execute(new DownloadMatch(viewer, id, format));
      await nextTurn();
    }
  }
}
