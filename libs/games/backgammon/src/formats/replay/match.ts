import {
  leader,
  LIMITS,
  withSeat,
  type BySeat,
  type Outcome,
  type ReadGame,
  type ReadMatch,
} from '@scorebook/games-core';
import { start } from '../../match/evolve';
import { outcomeOf } from '../../match/scoring';
import { plainSettings } from '../../match/settings';
import type { BackgammonFact, BackgammonSettings } from '../../model';
import type { MatchRecord } from '../record';
import { aliasesOf, dateOf, numberTag, statedOutcome, switchTag } from '../tags';
import { replayEntries } from './entries';
import { GameLog } from './game-log';
import { startGame, type Drift } from './game-start';
import { replayResult } from './result';

export type ReadBackgammon = ReadMatch<BackgammonSettings, BackgammonFact>;

/** Judges a whole match. `gamesBefore` counts the games of the file's earlier matches. */
export function replayMatch(record: MatchRecord, gamesBefore: number): ReadBackgammon {
  const read = replayUnder(record, record.jacoby ?? false, gamesBefore);
  if (record.length > 0 || record.jacoby !== null || countErrors(read) === 0) return read;
  const underJacoby = replayUnder(record, true, gamesBefore);
  return countErrors(underJacoby) < countErrors(read) ? underJacoby : read;
}

function countErrors({ games }: ReadBackgammon): number {
  return games.flatMap((game) => game.findings).filter(({ severity }) => severity === 'error').length;
}

function replayUnder(record: MatchRecord, jacoby: boolean, gamesBefore: number): ReadBackgammon {
  const { length, tags } = record;
  const options = { jacoby, beavers: switchTag(tags['Beaver']) ?? true, gameLimit: numberTag(tags['GameLimit']) };
  const allowed = { ...plainSettings(length), ...(length === 0 && options) };
  const games: ReadGame<BackgammonFact>[] = [];
  let state = start(allowed);
  let drift: Drift = null;
  let outcome: Outcome | null = null;

  for (const [index, game] of record.games.entries()) {
    const log = new GameLog(state);
    const isLastGame = index === record.games.length - 1;
    drift = startGame(log, game, record.crawfordRule, drift);
    replayEntries(log, game);
    const result = log.lost && !log.isOver ? null : game.result;
    const fault = result && replayResult(log, result, { isLastGame, namesSite: 'Site' in tags });
    state = log.state;

    if (log.lost || fault === 'wrong-winner') drift = null;
    if (drift && result && fault === 'wrong-points') {
      const excess = (result.points ?? 0) - (state.lastGame?.points ?? 0);
      drift = withSeat<number>(drift, result.seat, drift[result.seat] + excess);
    }
    if (isLastGame) {
      const conceded = result && fault === 'match-conceded' ? { winner: result.seat, reason: 'conceded' } : undefined;
      outcome = conceded ?? outcomeAtEnd(log, record);
    }
    const end = { line: game.entries.at(-1)?.line ?? game.line, row: 0, seat: null };
    if (!log.lost && !log.isOver && !outcome) log.note(end, 'unfinished-game');
    else if (!log.lost && isLastGame && !outcome && length > 0) log.note(end, 'unfinished-match', { length });
    games.push({ ...summarise(log, gamesBefore + index + 1, game.line), ...(game.review && { review: game.review }) });
  }

  const [left = '', right = ''] = record.games.find((game) => game.names)?.names ?? [];
  const names: BySeat<string> = [left.slice(0, LIMITS.nameLength), right.slice(0, LIMITS.nameLength)];
  const settings = length > 0 ? allowed : withOptionsSeen(allowed, record, games);
  return { settings, names, aliases: aliasesOf(names, tags), tags, playedOn: dateOf(tags), games, outcome };
}

function outcomeAtEnd({ state, isOver, lost }: GameLog, { length, tags }: MatchRecord): Outcome | null {
  const stated = lost ? undefined : statedOutcome(tags);
  const reached = stated ?? outcomeOf(state);
  if (reached || stated === null) return reached;
  return length === 0 && isOver && !lost ? { winner: leader(state.score), reason: 'stopped' } : null;
}

function withOptionsSeen(
  allowed: BackgammonSettings,
  { tags }: MatchRecord,
  games: readonly ReadGame<BackgammonFact>[],
): BackgammonSettings {
  const most = (type: BackgammonFact['type']): number =>
    Math.max(...games.map(({ facts }) => facts.filter((fact) => fact.type === type).length));
  return {
    ...allowed,
    beavers: switchTag(tags['Beaver']) ?? most('beavered') > 0,
    automaticDoubles: Math.max(numberTag(tags['AutomaticDoubles']), most('doubled-automatically')),
  };
}

function summarise(
  { state, isOver, facts, findings, annotations }: GameLog,
  number: number,
  line: number,
): ReadGame<BackgammonFact> {
  const ended = isOver ? state.lastGame : null;
  const summary = {
    length: state.settings.length,
    winner: ended ? ended.winner + 1 : 0,
    points: ended?.points ?? 0,
    cube: state.cube.value,
    end: ended?.reason ?? 'unfinished',
    crawford: state.crawford,
    score: state.score,
  };
  return {
    number,
    line,
    facts,
    findings,
    summary,
    plies: state.plies,
    ...(Object.keys(annotations).length > 0 && { annotations }),
  };
}
