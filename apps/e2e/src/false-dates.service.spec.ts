import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import type { ImportReport, MatchSummary, Page } from '@scorebook/contracts';
import { scratchFolder } from '@scorebook/event-store/testing';
import { scorebook, startClub, type RunningClub } from './club-process';
import { answerTo } from './released/release';

/** Made by version 0.1.0. Each Event tag says what sort of date its game has. */
const BACKUP = join(__dirname, 'released/false-dates-0.1.0.br');
const NAMELESS = '[Event "Nameless"]\n[Date "20-01-1996"]\n[White "?"]\n[Black "?"]\n[Result "1-0"]\n\n1. e3 e6 1-0\n';

const folder = scratchFolder();
const data = join(folder, 'club');
let club: RunningClub;

beforeAll(async () => {
  writeFileSync(join(folder, 'backup'), brotliDecompressSync(readFileSync(BACKUP)));
  expect(scorebook(['restore', join(folder, 'backup'), '--data', data])).toMatchObject({ status: 0 });
  club = await startClub({ data });
});
afterAll(() => club?.stop());

it('gives the games of an old backup the dates of their files, and keeps one that a person gave', async () => {
  const { items } = await club.api<Page<MatchSummary>>('GET', 'matches?status=finished');
  const names = items.map(({ tournament, event }) => tournament?.name ?? event ?? 'Erased');
  expect([...new Set(items.map(({ playedOn }, at) => `${names[at]} ${playedOn}`))].sort()).toEqual([
    'By hand 2020-05-06',
    'Dated TRF 2025-10-04',
    'Erased null',
    'Future null',
    'Month 2003-03',
    'Nameless 1996-01-20',
    'None null',
    'Open 2016',
    'Range 2004',
    'Settled 2015-10-04',
    'Settling 2015-10-21',
    'Undated TRF null',
    'Whole 2003-03-24',
    'Year 1998',
  ]);
});

it('still knows a game without names, whose date that version could not read', async () =>
  expect(await club.api<ImportReport>('POST', 'imports', Buffer.from(NAMELESS))).toMatchObject({ duplicates: 1 }));

it('mends the dates once, in a log that verifies', async () => {
  await club.end();
  club = await startClub({ data });
  const archive = await answerTo(club, 'club/archive');
  expect(archive.match(/"match\.dated"/g)).toHaveLength(14);
  writeFileSync(join(folder, 'mended'), archive);
  expect(scorebook(['verify', join(folder, 'mended')])).toMatchObject({ status: 0 });
});
