import { ok, type BinaryFormat, type Result } from '@scorebook/games-core';
import type { BackgammonFact, BackgammonSettings } from '../../model';
import { MatchQueue } from '../match-queue';
import type { ReadBackgammon } from '../replay/match';
import { unpackRecords } from './archive';
import { Fields } from './fields';
import { GameReader } from './game-reader';
import { readMatchHeader, type MatchHeader } from './match-header';
import { damaged, refuse } from './refusals';

const RECORD_BYTES = 2560;
const [GAME_HEADER, MATCH_FOOTER] = [1, 5];

/** The match's footer only repeats the last game's, and may be missing. Null when a record belongs to no game. */
function gamesIn(records: Uint8Array, header: MatchHeader): GameReader[] | null {
  const games: GameReader[] = [];
  for (let line = 2; line * RECORD_BYTES <= records.length; line++) {
    const record = new Fields(records.subarray((line - 1) * RECORD_BYTES, line * RECORD_BYTES));
    const [type, game] = [record.byte(8), games.at(-1)];
    if (type === GAME_HEADER) games.push(new GameReader(record, line, header));
    else if (type === MATCH_FOOTER) continue;
    else if (game) game.read(record, line);
    else return null;
  }
  return games;
}

/** An .xgp differs from a match only in that it stops at its first play. */
function isPosition([first, second]: readonly GameReader[]): boolean {
  return !!first && !second && first.plays <= 1 && !first.game.result && !first.isDamaged;
}

function read(file: Uint8Array): Result<readonly ReadBackgammon[]> {
  const unpacked = unpackRecords(file);
  if (!unpacked.ok) return unpacked;
  const records = unpacked.value;
  if (records.length === 0 || records.length % RECORD_BYTES !== 0) return damaged('records');
  const header = readMatchHeader(new Fields(records));
  if (!header.ok) return header;
  const games = gamesIn(records, header.value);
  if (!games) return damaged('records');
  if (isPosition(games)) return refuse('xg-position');

  const { heading } = header.value;
  const crawfordRule = heading.crawfordRule || games.some(({ game }) => game.crawford);
  const matches = new MatchQueue();
  for (const game of games) {
    if (matches.current) matches.add(game.end());
    else matches.begin({ ...heading, crawfordRule }, game.end());
  }
  matches.close();
  return ok(matches.take());
}

export const xg: BinaryFormat<BackgammonSettings, BackgammonFact> = { id: 'xg', signature: 'RGMH', read };
