import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import type { Match, Page, Standings } from '@scorebook/contracts';
import { STORE_MIGRATIONS } from '@scorebook/event-store';
import { FEATURES } from '@scorebook/server';
import { ADMIN_TOKEN, startClub, type RunningClub } from '../club-process';

export const RELEASES = join(__dirname, 'releases');

/** What a release stored and answered. */
export interface Release {
  files: Record<'backup' | 'match' | 'tournament', string>;
  answers: Record<string, string>;
  openapi: unknown;
  database: ReturnType<typeof describeDatabase>;
}

export const readRelease = (file: string): Release =>
  JSON.parse(brotliDecompressSync(readFileSync(join(RELEASES, file))).toString());

export async function answerTo({ url }: RunningClub, path: string) {
  const response = await fetch(`${url}/api/${path}`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  if (!response.ok) throw new Error(`${path} was answered with ${response.status}`);
  return response.text();
}

/** A data directory opens only under the same major version, and never runs a migration a second time. */
export function describeDatabase(directory: string) {
  const steps = [...STORE_MIGRATIONS, ...FEATURES.migrations].map((Step) => new Step());
  // They run in the order of the number that ends their names.
  steps.sort((a, b) => Number(a.name.slice(-13)) - Number(b.name.slice(-13)));
  const migrations = steps.map(({ name, statements }) => {
    return `${name} ${createHash('sha256').update(statements.join().replace(/\s+/g, ' ')).digest('hex')}`;
  });
  return { postgres: readFileSync(join(directory, 'database/PG_VERSION'), 'utf8').trim(), migrations };
}

async function allOf<Item>(club: RunningClub, path: string, after = ''): Promise<Item[]> {
  const { items, next } = await club.api<Page<Item>>('GET', `${path}${after && `&after=${encodeURIComponent(after)}`}`);
  return next ? [...items, ...(await allOf<Item>(club, path, next))] : items;
}

/** Keeps the demo club as this build makes it, with those answers that do not change as time passes. */
export async function freezeRelease(name: string) {
  const club = await startClub({ demo: true });
  try {
    const [matches, tournaments, seasons, members] = await Promise.all(
      ['matches?phase=over', 'tournaments?', 'seasons?', 'members?'].map((path) => allOf<Match>(club, path)),
    );
    const played = matches!.filter(({ games }) => games > 0);
    const day = new Date().toISOString().slice(0, 10);
    const { position } = await club.api<Standings>('GET', `tournaments/${tournaments![0]!.id}/standings`);
    const paths = [
      ...['table', ...['chess/standard', 'backgammon/standard'].map((pool) => `ratings/${pool}?on=${day}`)],
      ...played.flatMap(({ id }) => ['', '/replay', '/download'].map((part) => `matches/${id}${part}`)),
      ...tournaments!.flatMap(({ id }) =>
        [`standings?at=${position}`, 'history'].map((part) => `tournaments/${id}/${part}`),
      ),
      ...seasons!.map(({ id }) => `seasons/${id}/list`),
      ...members!.map(({ id }) => `members/${id}/results`),
    ];
    const answers = await Promise.all(paths.map(async (path) => [path, await answerTo(club, path)]));
    const rolled = played.find(({ kind, origin }) => kind === 'backgammon' && origin === 'online')!;
    const files = {
      backup: await answerTo(club, 'club/archive'),
      match: await answerTo(club, `matches/${rolled.id}/record`),
      tournament: await answerTo(club, `tournaments/${tournaments!.at(-1)!.id}/record`),
    };
    const openapi = await club.api('GET', 'openapi.json');
    const database = describeDatabase(join(club.data, 'demo'));
    const release: Release = { files, answers: Object.fromEntries(answers), openapi, database };
    mkdirSync(RELEASES, { recursive: true });
    writeFileSync(join(RELEASES, `${name}.json.br`), brotliCompressSync(JSON.stringify(release)), { flag: 'wx' });
  } finally {
    await club.stop();
  }
}
