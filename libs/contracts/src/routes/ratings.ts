import { Created, pageOf, PageQuery } from '../common';
import { ClubTable, ClubTableQuery } from '../matches';
import {
  Leaderboard,
  LeaderboardQuery,
  MatchRatings,
  MatchRatingsQuery,
  MemberRatings,
  PlayerResults,
  PlayerResultsQuery,
  RatingHistory,
  RatingLists,
  SpeedQuery,
  SpeedsChoice,
  Staleness,
  StartingRatings,
  StatedSpeed,
  SystemChoice,
  UntimedTournaments,
} from '../ratings';
import {
  NewSeason,
  Season,
  SeasonList,
  SeasonListQuery,
  SeasonPlaces,
  SeasonPublication,
  SeasonSummary,
} from '../seasons';
import type { RouteTable } from './route';

export const RATING_ROUTES = {
  'GET /ratings': { access: 'reader', summary: 'The rating lists, and the system of each game', returns: RatingLists },
  'PUT /ratings/{kind}': {
    access: 'admin',
    summary: "Choose a game's rating system, and rate its whole past by it",
    body: SystemChoice,
  },
  'PUT /ratings/{kind}/speeds': {
    access: 'admin',
    summary: 'Choose whether blitz, rapid and classical have lists of their own in a game',
    body: SpeedsChoice,
  },
  'GET /untimed-tournaments': {
    access: 'arbiter',
    summary: 'Tournaments whose rated matches have no time control on record, in games whose speeds are kept apart',
    returns: UntimedTournaments,
  },
  'PUT /tournaments/{id}/speed': {
    access: 'arbiter',
    summary: "State the speed of those of a tournament's matches that have no time control on record",
    body: StatedSpeed,
  },
  'GET /ratings/{kind}/{variant}': {
    access: 'reader',
    summary: 'A leaderboard, now or as of a day',
    query: LeaderboardQuery.safeExtend(Staleness.shape),
    returns: Leaderboard,
  },
  'GET /ratings/{kind}/{variant}/download': {
    access: 'reader',
    summary: 'A leaderboard as CSV',
    query: LeaderboardQuery,
    sends: 'file',
  },
  'POST /ratings/{kind}/{variant}/starts': {
    access: 'arbiter',
    summary: 'Let members start from outside ratings',
    body: StartingRatings,
  },
  'GET /members/{id}/ratings': {
    access: 'reader',
    summary: "A member's ratings",
    query: Staleness,
    returns: MemberRatings,
  },
  'GET /members/{id}/ratings/{kind}/{variant}': {
    access: 'reader',
    summary: "A member's rating after each match",
    query: Staleness.extend(SpeedQuery.shape),
    returns: RatingHistory,
  },
  'GET /members/{id}/results': {
    access: 'reader',
    summary: "A member's results and figures, overall or against one opponent",
    query: PlayerResultsQuery,
    returns: PlayerResults,
  },
  'GET /matches/{id}/ratings': {
    access: 'reader',
    summary: "A match's rating changes, with their arithmetic",
    query: MatchRatingsQuery,
    returns: MatchRatings,
  },
  'GET /table': {
    access: 'reader',
    summary: 'The club table of matches won and lost',
    query: ClubTableQuery,
    returns: ClubTable,
  },
  'GET /table/download': { access: 'reader', summary: 'The club table as CSV', query: ClubTableQuery, sends: 'file' },

  'GET /seasons': {
    access: 'reader',
    summary: 'Seasons, the newest first',
    query: PageQuery,
    returns: pageOf(SeasonSummary),
  },
  'POST /seasons': { access: 'arbiter', summary: 'Create a season', body: NewSeason, returns: Created, status: 201 },
  'GET /seasons/{id}': { access: 'reader', summary: 'A season’s rules, tournaments and lists', returns: Season },
  'PUT /seasons/{id}': {
    access: 'arbiter',
    summary: 'Replace a season’s rules and tournaments',
    body: NewSeason,
    returns: Season,
  },
  'DELETE /seasons/{id}': { access: 'arbiter', summary: 'Discard a season that has published nothing' },
  'POST /seasons/{id}/publications': {
    access: 'arbiter',
    summary: 'Publish lists as they now stand',
    body: SeasonPublication,
    returns: Season,
  },
  'GET /seasons/{id}/list': {
    access: 'reader',
    summary: 'A list, now or as published',
    query: SeasonListQuery,
    returns: SeasonList,
  },
  'GET /seasons/{id}/download': { access: 'reader', summary: 'A list as CSV', query: SeasonListQuery, sends: 'file' },
  'GET /members/{id}/seasons': {
    access: 'reader',
    summary: 'A member’s titles and places on published lists',
    returns: SeasonPlaces,
  },
} satisfies RouteTable;
