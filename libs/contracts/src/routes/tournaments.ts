import { Created, pageOf, PageQuery } from '../common';
import { Correction, FixtureChange, FixtureResult } from '../fixtures';
import { Draft, DraftChange, Explanations, NewDraft } from '../pairings';
import { PrizeList, Prizes } from '../prizes';
import {
  Crosstable,
  PlacesByRound,
  Preview,
  Standings,
  StandingsQuery,
  TournamentDownloadQuery,
  Workings,
} from '../standings';
import {
  ByeChange,
  EntryChange,
  History,
  LateEntry,
  NewTournament,
  Reasoned,
  RoundTimes,
  RulesChange,
  Tournament,
  TournamentSummary,
} from '../tournaments';
import type { RouteTable } from './route';

export const TOURNAMENT_ROUTES = {
  'GET /tournaments/{id}/prizes': { access: 'reader', summary: 'The prizes, and who wins each', returns: Prizes },
  'PUT /tournaments/{id}/prizes': {
    access: 'arbiter',
    summary: 'Replace the list of prizes',
    body: PrizeList,
    returns: Prizes,
  },

  'GET /tournaments/{id}/places': {
    access: 'reader',
    summary: 'Every place after every round',
    returns: PlacesByRound,
  },
  'GET /tournaments/{id}/crosstable/download': {
    access: 'reader',
    summary: 'The crosstable as CSV',
    query: StandingsQuery,
    sends: 'file',
  },

  'POST /tournaments/{id}/rounds': {
    access: 'arbiter',
    summary: 'Start, publish the draft, or pair and publish the next round',
    body: Reasoned.default({}),
    returns: Tournament,
  },
  'GET /tournaments/{id}/rounds/{round}/explanations': {
    access: 'reader',
    summary: 'Why each board was paired as it was',
    returns: Explanations,
  },
  'POST /tournaments/{id}/rounds/{round}/void': {
    access: 'arbiter',
    summary: 'Take back the latest round with its games',
    body: Reasoned.default({}),
    returns: Tournament,
  },
  'PUT /tournaments/{id}/rounds/{round}/times': {
    access: 'arbiter',
    summary: 'Announce when a round starts and ends',
    body: RoundTimes,
    returns: Tournament,
  },
  'GET /tournaments/{id}/draft': {
    access: 'arbiter',
    summary: 'The pairing that is not published yet',
    returns: Draft,
  },
  'POST /tournaments/{id}/draft': {
    access: 'arbiter',
    summary: 'Draft the next round, or the current one again',
    body: NewDraft.prefault({}),
    returns: Draft,
  },
  'PUT /tournaments/{id}/draft': {
    access: 'arbiter',
    summary: 'Change the draft by hand',
    body: DraftChange,
    returns: Draft,
  },
  'DELETE /tournaments/{id}/draft': { access: 'arbiter', summary: 'Discard the draft', returns: Tournament },
  'PUT /tournaments/{id}/fixtures/{fixture}/result': {
    access: 'arbiter',
    summary: 'Enter or correct a result',
    body: FixtureResult,
    returns: Tournament,
  },
  'POST /tournaments/{id}/fixtures/{fixture}/result/preview': {
    access: 'arbiter',
    summary: 'What entering this result would change',
    body: FixtureResult,
    returns: Preview,
  },
  'POST /tournaments/{id}/fixtures/{fixture}/result/undo': {
    access: 'arbiter',
    summary: 'Take back the latest result or correction',
    body: Correction.prefault({}),
    returns: Tournament,
  },
  'PATCH /tournaments/{id}/fixtures/{fixture}': {
    access: 'arbiter',
    summary: 'Adjourn or resume a game, or move its deadline',
    body: FixtureChange,
    returns: Tournament,
  },
  'POST /tournaments/{id}/entries': {
    access: 'arbiter',
    summary: 'Enter a member or a guest late',
    body: LateEntry,
    returns: Tournament,
  },
  'PATCH /tournaments/{id}/entries/{player}': {
    access: 'arbiter',
    summary: 'Withdraw, bring back or disqualify a player, or set their rating or table',
    body: EntryChange,
    returns: Tournament,
  },
  'PUT /tournaments/{id}/entries/{player}/byes/{round}': {
    access: 'arbiter',
    summary: 'Give a bye, or take it away',
    body: ByeChange,
    returns: Tournament,
  },
  'PATCH /tournaments/{id}/rules': {
    access: 'arbiter',
    summary: 'Change the rules that can still be changed',
    body: RulesChange,
    returns: Tournament,
  },
  'POST /tournaments/{id}/finish': {
    access: 'arbiter',
    summary: 'End the tournament after the rounds that have been played',
    body: Reasoned.default({}),
    returns: Tournament,
  },

  'GET /tournaments': {
    access: 'reader',
    summary: 'Tournaments, the newest first',
    query: PageQuery,
    returns: pageOf(TournamentSummary),
  },
  'POST /tournaments': {
    access: 'arbiter',
    summary: 'Create a tournament, as a draft',
    body: NewTournament,
    returns: Created,
    status: 201,
  },
  'GET /tournaments/{id}': { access: 'reader', summary: 'A tournament with its fixtures', returns: Tournament },
  'PUT /tournaments/{id}': {
    access: 'arbiter',
    summary: 'Replace the set-up of a draft',
    body: NewTournament,
    returns: Tournament,
  },
  'DELETE /tournaments/{id}': { access: 'arbiter', summary: 'Discard a draft' },
  'GET /tournaments/{id}/standings': {
    access: 'reader',
    summary: 'Standings: now, after a round, or as of a position in the log',
    query: StandingsQuery,
    returns: Standings,
  },
  'GET /tournaments/{id}/standings/{player}': {
    access: 'reader',
    summary: "The arithmetic of a player's tie-breaks",
    query: StandingsQuery,
    returns: Workings,
  },
  'GET /tournaments/{id}/crosstable': {
    access: 'reader',
    summary: 'Standings with every round',
    query: StandingsQuery,
    returns: Crosstable,
  },
  'GET /tournaments/{id}/history': {
    access: 'reader',
    summary: 'Every result, correction and ruling, with author and reason',
    returns: History,
  },
  'GET /tournaments/{id}/download': {
    access: 'reader',
    summary: 'Standings at any moment as CSV, or the tournament as it now stands as TRF',
    query: TournamentDownloadQuery,
    sends: 'file',
  },
} satisfies RouteTable;
