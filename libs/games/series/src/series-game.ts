import { otherSeat, type FileFormat, type Game } from '@scorebook/games-core';
import type { MessageLoader } from '@scorebook/messages';
import { advance, timeOut } from './advance';
import { seriesBoardRules } from './board-rules';
import { decide } from './decide';
import { concede } from './give-up';
import { joinMatches } from './join-matches';
import { seriesMessages } from './messages';
import type { SeriesFact, SeriesSettings, SeriesView } from './model';
import { checkResult, readSettings } from './settings';
import { outcomeOf, seatOnTurn, type SeriesState } from './state';
import { seriesTranscriber, type Notation } from './transcriber';
import type { LegalMove, TurnRules } from './turn-rules';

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
    ...seriesBoardRules(rules),
    kind: rules.kind,
    earlierVersions: earlier.map((version) => seriesGame([version], formats, messages, notations)),
    hasColours: true,
    ratingSystems: ['glicko2', 'elo'],
    ratedBySpeed: true,
    formats,
    transcriber: seriesTranscriber(rules, notations),
    messages: [...messages, ...seriesMessages],
    settings: (request) => readSettings(rules, request),
    usesChance: (settings) => rules.deck(settings) !== null,
    advance: (state, chance) => advance(rules, state, chance),
    decide: (state, seat, action) => decide(rules, state, seat, action),
    declineOffers: ({ drawOffer }) =>
      drawOffer === null ? [] : [{ type: 'draw-declined', seat: otherSeat(drawOffer) }],
    usualReserve: ({ length }) => RESERVE_SECONDS_PER_GAME * length,
    onClock: (state) => seatOnTurn(rules, state),
    timeOut: (state, seat) => timeOut(rules, state, seat),
    concede: rules.seriesRules.scoredConcession && ((state, seat) => concede(rules, state, seat)),
    movers: rules.seriesRules.movesBeforeRating && (({ movers }) => movers),
    outcome: outcomeOf,
    checkResult,
    moves: (request) => rules.moves(request),
    perft: (request) => rules.perft(request),
    joinMatches,
  };
}
