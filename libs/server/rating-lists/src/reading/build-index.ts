import { join } from 'node:path';
import type { FideSpeed, ListProgress, ListSpeed, RatingListUpload } from '@scorebook/contracts';
import { DiskSort, PageFile, type Extent } from './disk-sort';
import { indexLinesOf, playerIn } from './index-lines';
import { textOf } from './lines';
import { ListFault, MOST } from './list-fault';
import { TxtParser } from './txt-parser';
import { unpack } from './unpack';
import { monthIn, printable, type ListParser, type OnPlayer } from './written-player';
import { XmlParser } from './xml-parser';

/** Small enough that a search unpacks little, and large enough that two million players are few rows. */
const BLOCK_CHARACTERS = 16_000;

export const FILES = { upload: 'upload', runs: 'runs', blocks: 'blocks' };

export interface IndexRequest extends RatingListUpload {
  /** Holds the upload, and takes the working files. */
  readonly folder: string;
}

export interface Block extends Extent {
  readonly first: string;
  readonly last: string;
}

export interface BuiltIndex {
  readonly speed: ListSpeed;
  readonly month: string | null;
  readonly players: number;
  readonly blocks: readonly Block[];
}

type Report = (stage: ListProgress['stage'], share: number) => void;

function speedOf(combined: boolean, names: readonly string[], stated: FideSpeed | undefined): FideSpeed | null {
  if (combined) return null;
  const speedsIn = (name: string): FideSpeed[] =>
    (['standard', 'rapid', 'blitz'] as const).filter((speed) => name.toLowerCase().includes(speed));
  const [named] = names.map(speedsIn).find((speeds) => speeds.length === 1) ?? [];
  if (named && stated && named !== stated) throw new ListFault('list-other-speed', { speed: named });
  const speed = named ?? stated;
  if (!speed) throw new ListFault('list-speed-needed');
  return speed;
}

async function readInto(sort: DiskSort, request: IndexRequest, report: Report): Promise<Omit<BuiltIndex, 'blocks'>> {
  const { name, size, bytes } = await unpack(join(request.folder, FILES.upload));
  const names = [name ?? '', request.filename];
  const found = { speed: null as FideSpeed | null, month: null as string | null, players: 0 };
  let parser: ListParser | undefined;
  const onPlayer: OnPlayer = (written, line) => {
    if (found.players === 0) {
      found.speed = speedOf(parser?.combined ?? false, names, request.speed);
      found.month = parser?.month ?? names.map(monthIn).find(Boolean) ?? request.month ?? null;
      if (request.month && request.month !== found.month)
        throw new ListFault('list-other-month', { month: found.month ?? '' });
    }
    if (++found.players > MOST.players) throw new ListFault('list-too-many', MOST);
    sort.add(indexLinesOf(written, found.speed, line));
  };
  let read = 0;
  for await (const piece of textOf(bytes, (count) => report('reading', (read += count) / size))) {
    const text = parser ? piece : piece.replace(/^\uFEFF/, '');
    if (!parser && text.trim() === '') continue;
    parser ??= text.trimStart().startsWith('<') ? new XmlParser(onPlayer) : new TxtParser(onPlayer);
    parser.take(text);
  }
  parser?.finish();
  if (found.players === 0) throw new ListFault('list-empty');
  return { ...found, speed: found.speed ?? 'combined' };
}

function refuseTwins(line: string, before: string): void {
  if (!line.startsWith('#') || !before.startsWith(line.slice(0, line.indexOf('\t') + 1))) return;
  const [first, second] = [playerIn(before), playerIn(line)];
  throw new ListFault('list-duplicate-id', {
    id: first.id,
    first: printable(first.name),
    second: printable(second.name),
  });
}

/** A part of a line would keep the whole page that it was cut from in memory. */
function detached(line = ''): string {
  return Buffer.from(line).toString();
}

function writeBlocks(sort: DiskSort, file: PageFile, report: Report): Block[] {
  const blocks: Block[] = [];
  let [lines, characters, done, before] = [[] as string[], 0, 0, ''];
  const endBlock = (): void => {
    blocks.push({ first: detached(lines[0]), last: detached(lines.at(-1)), ...file.write(lines, 4) });
    [lines, characters] = [[], 0];
  };
  for (const batch of sort.sorted()) {
    for (const line of batch) {
      refuseTwins(line, before);
      if (characters >= BLOCK_CHARACTERS) endBlock();
      lines.push(line);
      [characters, before] = [characters + line.length, line];
    }
    report('sorting', (done += batch.length) / sort.count);
  }
  endBlock();
  return blocks;
}

/** Reads and checks a whole list, and leaves it as sorted blocks in a file. Throws a `ListFault`. */
export async function buildIndex(request: IndexRequest, report: Report): Promise<BuiltIndex> {
  const [runs, blocks] = [
    new PageFile(join(request.folder, FILES.runs)),
    new PageFile(join(request.folder, FILES.blocks)),
  ];
  try {
    const sort = new DiskSort(runs);
    const list = await readInto(sort, request, report);
    return { ...list, blocks: writeBlocks(sort, blocks, report) };
  } finally {
    runs.close();
    blocks.close();
  }
}
