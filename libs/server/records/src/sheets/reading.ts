import type { ReadingRequest, SheetReading, SheetRow as ShownRow } from '@scorebook/contracts';
import { inPoints, resultOfGame, type MatchState } from '@scorebook/domain';
import { isGameEnded, type Game } from '@scorebook/games-core';
import type { Wording } from '@scorebook/messages';
import {
  contextOf,
  contradictsResult,
  factsOf,
  losesTrack,
  readSheet,
  readWholeSheet,
  resultOfSheet,
  soleCompletion,
  type ReadSheetGame,
  type SheetGame,
  type SheetRow,
} from '@scorebook/records';
import { accepted } from '@scorebook/server-kernel';
import { playRefusal, shownResult } from '@scorebook/server-play';

function shownRow({ transcriber }: Game, row: SheetRow, notation: string, wording: Wording): ShownRow {
  const { number, seat, entry, usual, fault, stands, skipped } = row;
  const written = entry.type === 'move' ? entry.text : entry.position;
  return {
    number,
    seat,
    text: usual ? transcriber.spell(usual, notation) : written,
    status: skipped ? 'skipped' : !fault ? 'legal' : stands ? 'stands' : 'unplayable',
    fault: fault ? wording.format(fault) : null,
  };
}

type Cursor = Pick<SheetReading, 'view' | 'toAct' | 'lost' | 'midTurn' | 'actions' | 'completions' | 'sole'>;

/** The board before one entry, and what could be entered there. */
function cursorOf(game: Game, written: SheetGame, read: ReadSheetGame, request: ReadingRequest): Cursor {
  const { transcriber } = game;
  const earlier = read.rows.slice(0, request.before);
  const next = read.rows[earlier.length];
  const lost = earlier.slice(-1).some(losesTrack);
  const overByRule = !next && read.choices.length === 0;
  const play = next?.before ?? (overByRule ? read.after : read.end);
  const context = contextOf(game, written, request.notation);

  const open = !lost && !overByRule && !earlier.some(({ facts }) => facts.some(isGameEnded));
  const toAct = open ? transcriber.writer(play, context) : null;
  const sole = open ? soleCompletion(game, play, request.typed, context) : null;
  return {
    view: game.view(play, open),
    toAct,
    lost,
    midTurn: open && transcriber.isMidTurn(play),
    actions: toAct === null ? [] : game.actions(play, toAct).filter(({ type }) => type === 'move'),
    completions: open
      ? transcriber.complete(play, request.typed, context).map((usual) => transcriber.spell(usual, context.notation))
      : [],
    sole: sole && transcriber.spell(sole, context.notation),
  };
}

/** The result that saving the sheet would give, or why it cannot be saved. */
function verdictOf(
  match: MatchState,
  { sheet }: ReadingRequest,
  wording: Wording,
): Pick<SheetReading, 'outcome' | 'contradictsResult' | 'obstacle'> {
  const whole = readWholeSheet(match, sheet);
  if (!whole.ok) return { outcome: null, contradictsResult: false, obstacle: wording.format(whole.refusal) };
  const result = resultOfSheet(match, whole.value);
  return {
    outcome: result.ok ? { winner: result.value.winner, score: inPoints(match.game, result.value.score) } : null,
    contradictsResult: contradictsResult(match, whole.value.at(-1)?.after),
    obstacle: result.ok || match.result ? null : wording.format(result.refusal),
  };
}

export function readingOf(match: MatchState, request: ReadingRequest, wording: Wording): SheetReading {
  const { game } = match;
  const games = accepted(readSheet(match, request.sheet));
  const [read, written] = [games[request.game - 1], request.sheet.games[request.game - 1]];
  if (!read || !written) throw playRefusal('game-not-found', { game: request.game, games: games.length });
  const { notation } = contextOf(game, written, request.notation);
  return {
    games: games.map((each) => ({
      result: shownResult(game, resultOfGame(factsOf(each))),
      score: inPoints(game, game.score(each.after)),
      flagged: each.rows.filter(({ fault }) => fault).length,
    })),
    awaitsGame: games.slice(-1).some((last) => factsOf(last).some(isGameEnded) && !game.outcome(last.after)),
    rows: read.rows.map((row) => shownRow(game, row, notation, wording)),
    leftColumn: game.transcriber.leftColumn(read.end),
    choices: [...read.choices],
    ...cursorOf(game, written, read, request),
    ...verdictOf(match, request, wording),
  };
}
