import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Created, Draft, Match, Member, Page, PersonalLink, Tournament } from '@scorebook/contracts';
import { messageFor } from '@scorebook/kafka';
import { scorebook, scratchDirectory, startClub, type RunningClub } from '../club-process';
import { answerTo } from './release';

export const DIRECTORIES = join(__dirname, 'directories');

/** Kept as `facts.json`, beside the data directory `club` and its export `backup`. */
export interface DirectoryFacts {
  answers: Record<string, string>;
  /** Matches that were in play. */
  unfinished: string[];
  swiss: string;
  junior: string;
  erasedName: string;
  linkToken: string;
  fingerprint: string;
  flags: string[];
  kafka: { epoch: string; position: number; key: string; value: string };
}

const ROSTER = 'Name,Birth date\nAnna Kovács,1980-02-03\nBen Okafor,1975-06-07\nMirkó Tóth,2019-05-21\n';
const GAME = `[Event "Autumn"]\n[Date "2024.10.05"]\n[White "Anna Kovács"]\n[Black "Visitor, Vera"]\n[Result "0-1"]\n
1. f3 {A weak move} e5 2. g4 Qh4# 0-1\n`;
const TRF = join(__dirname, '../../../../libs/competition/src/pairing/fixtures/bbp-17-players.trf');
/** The database's three copies of its catalogue lie far apart. */
const WIDE_WINDOW = { [constants.BROTLI_PARAM_LARGE_WINDOW]: 1, [constants.BROTLI_PARAM_LGWIN]: 26 };

/** Each command with its arguments, and each of its flags, as the help lists them. */
export function commandLineFlags() {
  const commands = scorebook(['--help']).stdout.split('Commands:')[1]!;
  return [...commands.matchAll(/^ {2}(?!help)([\w-]+)(?: \[options\])?((?: <\S+>)*)/gm)].flatMap(([, name, rest]) => [
    `${name}${rest}`,
    ...[...scorebook([name!, '--help']).stdout.matchAll(/^ {2}(--[\w-]+)( <)?/gm)].map(
      ([, flag, value]) => `${name} ${flag}${value ? ' VALUE' : ''}`,
    ),
  ]);
}

export async function play({ api }: Pick<RunningClub, 'api'>, id: string, actions = Infinity) {
  let match = await api<Match>('GET', `matches/${id}`);
  for (let taken = 0; match.status === 'playing' && taken < actions; taken++) {
    const request = { player: match.toAct, version: match.version, action: match.actions[0] };
    match = await api<Match>('POST', `matches/${id}/actions`, request);
  }
  return match;
}

async function fill(club: RunningClub) {
  const { api } = club;
  const create = async (path: string, body: object) => (await api<Created>('POST', path, body)).id;
  await api('POST', 'members/import?filename=roster.csv', Buffer.from(ROSTER));
  const roster = (await api<Page<Member>>('GET', 'members')).items.map(({ id }) => id);
  const [anna, ben, junior] = roster as [string, string, string];
  const erasedName = 'Zed Leaver';
  const leaver = await create('members', { name: erasedName });
  const duplicate = await create('members', { name: 'B. Okafor' });
  const admin = await create('members', { name: 'Dora Admin', role: 'admin' });
  const { token: linkToken } = await api<PersonalLink>('POST', `members/${admin}/link`);
  await api('POST', 'imports?filename=autumn.pgn', Buffer.from(GAME));
  await api('POST', 'imports?filename=open.trf', readFileSync(TRF));

  const played = async (kind: string, players: string[], actions?: number) =>
    (await play(club, await create('matches', { kind, players, ...(kind === 'backgammon' && { length: 1 }) }), actions))
      .id;
  await played('backgammon', [leaver, duplicate]);
  const unfinished = [
    await played('backgammon', [anna, junior], 12),
    await played('backgammon', [ben, admin], 0),
    await played('chess', [junior, ben], 6),
    await played('draughts', [admin, anna], 6),
  ];

  const players = [...roster, admin];
  const swiss = await create('tournaments', { name: 'Winter', kind: 'chess', format: 'swiss', rounds: 3, players });
  const path = `tournaments/${swiss}`;
  const { fixtures } = await api<Tournament>('POST', `${path}/rounds`);
  for (const { id, players: pair } of fixtures) await api('PUT', `${path}/fixtures/${id}/result`, { winner: pair[0] });
  await api('PUT', `${path}/fixtures/${fixtures[0]!.id}/result`, { winner: null, reason: 'Entered wrongly' });
  await api<Draft>('POST', `${path}/draft`, {});
  await api('DELETE', `${path}/draft`);
  await api<Draft>('POST', `${path}/draft`, {});

  await api('POST', `members/${ben}/merge`, { duplicate });
  await api('POST', 'club/backups');
  await api('DELETE', `members/${leaver}`);
  return { unfinished, swiss, junior, erasedName, linkToken };
}

async function answersOf(club: RunningClub) {
  const idsOf = async (path: string) => (await club.api<Page<Created>>('GET', path)).items.map(({ id }) => id);
  const paths = [
    'members',
    'table',
    ...(await idsOf('members')).map((id) => `members/${id}/results`),
    ...(await idsOf('matches?limit=12')).map((id) => `matches/${id}/replay`),
    ...(await idsOf('tournaments')).map((id) => `tournaments/${id}/standings`),
  ];
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await answerTo(club, path)])));
}

/** Keeps a small club's data directory as this build leaves it. */
export async function freezeDirectory(name: string) {
  const folder = scratchDirectory();
  const [data, backup] = [join(folder, 'club'), join(folder, 'backup')];
  const club = await startClub({ data });
  try {
    const made = { ...(await fill(club)), answers: await answersOf(club) };
    const { fingerprint } = await club.api<{ fingerprint: string }>('GET', 'checkpoint');
    await club.end();
    scorebook(['export', '--data', data, '--out', backup]);
    const [header, first] = readFileSync(backup, 'utf8').split('\n', 2);
    const [{ epoch }, { position, hash, event }] = [JSON.parse(header!), JSON.parse(first!)];
    const kafka = { epoch, position, ...messageFor(epoch, { position, hash, body: JSON.stringify(event) }) };
    const facts: DirectoryFacts = { ...made, fingerprint, flags: commandLineFlags(), kafka };
    writeFileSync(join(folder, 'facts.json'), JSON.stringify(facts));
    const tar = execFileSync('tar', ['-c', '--sort=name', '--numeric-owner', '-C', folder, '.'], {
      maxBuffer: 2 ** 28,
    });
    mkdirSync(DIRECTORIES, { recursive: true });
    writeFileSync(join(DIRECTORIES, `${name}.tar.br`), brotliCompressSync(tar, { params: WIDE_WINDOW }), {
      flag: 'wx',
    });
  } finally {
    await club.end();
    rmSync(folder, { recursive: true });
  }
}

export function unpackDirectory(file: string, folder: string): DirectoryFacts {
  const params = { [constants.BROTLI_DECODER_PARAM_LARGE_WINDOW]: 1 };
  const input = brotliDecompressSync(readFileSync(join(DIRECTORIES, file)), { params });
  execFileSync('tar', ['-x', '--no-same-owner', '-C', folder], { input });
  return JSON.parse(readFileSync(join(folder, 'facts.json'), 'utf8'));
}
