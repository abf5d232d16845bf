import { pageOf, PageQuery, Person } from '../common';
import { AttachQuery } from '../fixtures';
import { Doubles, DoublesDecision, ImportQuery, ImportReport, PastImport, UndoReport } from '../imports';
import { Match, MatchDate, MatchFilter, MatchQuery, MatchSummary, PeopleQuery } from '../matches';
import { NewResult, RecordedResult, ReportAnswerRequest, ResultCorrection, WaitingResults } from '../results';
import {
  DraftRevision,
  MatchSheet,
  NewSheet,
  ReadingRequest,
  SheetDraft,
  SheetReading,
  SheetWithdrawal,
} from '../sheets';
import type { RouteTable } from './route';

export const RECORD_ROUTES = {
  'GET /matches': {
    access: 'reader',
    summary: 'Matches, the most recently played first',
    query: MatchQuery,
    returns: pageOf(MatchSummary),
  },
  'GET /matches/download': {
    access: 'player',
    summary: 'The matches that fit a filter, as one game file or a zip',
    query: MatchFilter,
    sends: 'file',
  },
  'GET /people': {
    access: 'reader',
    summary: 'Members and guests by name, members first',
    query: PeopleQuery,
    returns: pageOf(Person),
  },
  'GET /people/{id}': { access: 'reader', summary: 'A member or a guest', returns: Person },

  'PUT /matches/{id}/date': {
    access: 'arbiter',
    summary: 'Give or correct the date of play',
    body: MatchDate,
    returns: Match,
  },

  'GET /doubles': { access: 'arbiter', summary: 'Matches that the club seems to hold twice', returns: Doubles },
  'POST /doubles': {
    access: 'arbiter',
    summary: 'Merge such matches, or say that they are two games',
    body: DoublesDecision,
  },

  'POST /imports': {
    access: 'arbiter',
    summary:
      'Import what is certain of a game file, a TRF file or a table of results; with Accept: application/x-ndjson, progress comes first',
    query: ImportQuery,
    upload: true,
    returns: ImportReport,
    sends: 'stream',
  },
  'POST /imports/preview': {
    access: 'arbiter',
    summary: 'See what an import would do, changing nothing',
    query: ImportQuery,
    upload: true,
    returns: ImportReport,
    sends: 'stream',
  },
  'GET /imports': {
    access: 'arbiter',
    summary: 'Past imports, the latest first',
    query: PageQuery,
    returns: pageOf(PastImport),
  },
  'POST /imports/{id}/undo': { access: 'arbiter', summary: 'Take back a whole import', returns: UndoReport },
  'POST /tournaments/{id}/fixtures/{fixture}/file': {
    access: 'arbiter',
    summary: "Attach a match file to a fixture, and take the file's result",
    query: AttachQuery,
    upload: true,
    returns: ImportReport,
  },

  'POST /results': {
    access: 'player',
    summary:
      "Record a result outside any tournament. An official's counts at once, and a player's when it is confirmed",
    body: NewResult,
    returns: RecordedResult,
    status: 201,
  },
  'GET /results/waiting': {
    access: 'player',
    summary: "One's own results that await confirmation and, for an official, everyone's",
    returns: WaitingResults,
  },
  'POST /results/{id}/answer': {
    access: 'player',
    summary: 'Confirm, dispute, withdraw or reject a reported result',
    body: ReportAnswerRequest,
    returns: Match,
  },
  'PUT /results/{id}': {
    access: 'arbiter',
    summary: 'Correct the winner, score, day or colours of a result outside any tournament',
    body: ResultCorrection,
    returns: Match,
  },

  'GET /matches/{id}/sheet': {
    access: 'arbiter',
    summary: 'The saved score sheet, and its draft',
    returns: MatchSheet,
  },
  'PUT /matches/{id}/sheet': {
    access: 'arbiter',
    summary: "Record a score sheet's moves. It gives a result only to a match that has none",
    body: NewSheet,
    returns: Match,
  },
  'PUT /matches/{id}/sheet/draft': {
    access: 'arbiter',
    summary: 'Keep a sheet in progress',
    body: SheetDraft,
    returns: DraftRevision,
  },
  'POST /matches/{id}/sheet/reading': {
    access: 'arbiter',
    summary: 'Check a sheet and complete an entry, recording nothing',
    body: ReadingRequest,
    returns: SheetReading,
  },
  'POST /matches/{id}/sheet/withdrawal': {
    access: 'arbiter',
    summary: "Take a saved sheet's moves off the match, leaving its result",
    body: SheetWithdrawal,
    returns: Match,
  },
} satisfies RouteTable;
