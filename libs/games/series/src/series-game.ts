import type { FileFormat, Game } from '@scorebook/games-core';
import type { MessageLoader } from '@scorebook/messages';
import { advance, timeOut } from './advance';
import { actions, decide } from './decide';
import { concede } from './give-up';
import { joinMatches } from './join-matches';
import { seriesMessages } from './messages';
import { WIN, type SeriesFact, type SeriesSettings, type SeriesView } from './model';
import { checkResult, readSettings } from './settings';
import { evolve, outcomeOf, seatOnTurn, start, type SeriesState } from './state';
import { seriesTranscriber, type Notation } from './transcriber';
import type { LegalMove, TurnRules } from './turn-rules';
import { describe, viewOf } from './view';

export type SeriesGame<Play, Board, Move extends LegalMove> = Game<
  SeriesSettings,
  SeriesState<Play>,
  SeriesFact,
  SeriesView<Board, Move>
>;

const RESERVE_SECONDS_PER_GAME = 300;

/**
 * Makes a match of a fixed number of games, with colours alternating, from the rules of one game. The rules in force come
 * first, and then their earlier versions.
 */
export function seriesGame<Play, Board, Move extends LegalMove>(
  [rules, ...earlier]: readonly [TurnRules<Play, Board, Move>, ...TurnRules<Play, Board, Move>[]],
  formats: readonly FileFormat<SeriesSettings, SeriesFact>[],
  messages: readonly MessageLoader[],
  notations: Readonly<Record<string, Notation<Play>>> = {},
): SeriesGame<Play, Board, Move> {
  return {
    kind: rules.kind,
    rulesVersion: rules.rulesVersion,
    earlierVersions: earlier.map((version) => seriesGame([version], formats, messages, notations)),
    scoreScale: WIN,
    hasColours: true,
    ratingSystems: ['glicko2', 'elo'],
    formats,
    transcriber: seriesTranscriber(rules, notations),
    messages: [...messages, ...seriesMessages],
    settings: (request) => readSettings(rules, request),
    usesChance: (settings) => rules.deck(settings) !== null,
    start: (settings) => start(rules, settings),
    advance: (state, chance) => advance(rules, state, chance),
    toAct: (state) => seatOnTurn(rules, state),
    actions: (state, seat) => actions(rules, state, seat),
    decide: (state, seat, action) => decide(rules, state, seat, action),
    evolve: (state, fact) => evolve(rules, state, fact),
    changesPosition: ({ type }) => type !== 'draw-offered' && type !== 'draw-declined',
    usualReserve: ({ length }) => RESERVE_SECONDS_PER_GAME * length,
    onClock: (state) => seatOnTurn(rules, state),
    timeOut: (state, seat) => timeOut(rules, state, seat),
    concede: rules.seriesRules.scoredConcession && ((state, seat) => concede(rules, state, seat)),
    movers: rules.seriesRules.movesBeforeRating && (({ movers }) => movers),
    score: ({ score }) => score,
    outcome: outcomeOf,
    checkResult,
    position: ({ line }) => rules.position(line.end),
    view: (state, live = false) => viewOf(rules, state, live),
    describe: (before, fact) => describe(rules, before, fact),
    moves: (request) => rules.moves(request),
    perft: (request) => rules.perft(request),
    joinMatches,
  };
}
