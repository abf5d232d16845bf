import { OFFERED_FORMATS } from '@scorebook/formats';
import { LIMITS } from '@scorebook/games-core';
import { z } from 'zod';
import { TimeControl } from './clocks';
import { Day, Id, Instant, Name, Note, Person, Slug } from './common';
import { Fixture } from './fixtures';
import { FormatRules, OpenFormatRules, Stage, TieRule, Traits } from './formats';
import { GameChoice } from './matches';
import { NewTeam, NewTeamRules, PrimaryScore, Team, TeamRules } from './teams';
import { FederationDetails, MemberDetails } from './people';

const Points = z.number().min(0).max(99).multipleOf(0.1);
const Draw = z
  .enum(['seeded', 'rating', 'lot'])
  .describe('The order of `players`, their ratings at the start, or a lot');
const TiebreakCode = z.string().regex(/^[\w:-]{1,40}$/, 'must be the code of a tie-break');
const Rating = z.int().min(1).max(9999);
const Table = z.int().min(1).max(LIMITS.tournamentPlayers);

export const Scoring = z.object({ win: Points, draw: Points, loss: Points, pairingBye: Points });
export type Scoring = z.infer<typeof Scoring>;

/** These can still be changed while the tournament runs. */
const OpenRules = z.object({
  rounds: z
    .int()
    .min(1)
    .describe(
      'Swiss: planned; left out, it suits the field at the start. Lives: the most that are played. Otherwise it follows from the field. More than were played reopens after an early finish',
    ),
  tiebreaks: z.array(TiebreakCode).max(30).describe('In order, such as BH-C1, BH, SB, DE, WIN'),
  tieRule: TieRule.describe(
    'For those still level. A play-off is for first place alone, or for the places that go up to a later stage',
  ),
  forbidden: z.array(z.array(Id).min(2)).max(1000).describe('Swiss and lives: groups whose players never meet'),
  byeLimit: z.int().min(0).max(LIMITS.swissRounds).describe('Half-point byes for each player; 2 by default'),
  tables: Table.nullable().describe('With a number, a match is called only when a table is free'),
  deadline: Day.nullable().describe('Of a league'),
  primaryScore: PrimaryScore.optional().describe('What ranks and pairs teams; match points by default'),
});

export const Rules = OpenRules.extend({
  scoring: Scoring,
  checkIn: z.boolean().describe('Members register, and only those who check in are drawn. The list may start empty'),
  drawRule: z
    .enum(['replay', 'higher-seed', 'second-player', 'lot', 'board-count'])
    .describe('Who advances from a drawn match in a bracket or play-off. Teams go by board count, and never replay'),
  corrections: z
    .enum(['immediate', 'fide'])
    .describe('Under fide, a correction after the next round has ended changes only the rating report'),
  teamRules: TeamRules.optional().describe('Where the entrants are teams. `scoring` is then that of one board'),
  ...FormatRules.shape,
}).meta({ id: 'Rules' });
export type Rules = z.infer<typeof Rules>;

export const NewTournament = z.object({
  name: Name,
  kind: Slug,
  variant: Slug.optional(),
  format: Slug.describe(`One of: ${OFFERED_FORMATS.map(({ id }) => id).join(', ')}`),
  players: z
    .array(Id)
    .max(LIMITS.tournamentPlayers, `must list at most ${LIMITS.tournamentPlayers} players`)
    .default([])
    .describe('In seeding order'),
  teams: z
    .array(NewTeam)
    .max(LIMITS.teams, `must list at most ${LIMITS.teams} teams`)
    .optional()
    .describe('In place of `players`, for a Swiss, a round robin or a knockout'),
  partners: z
    .record(Id, Id)
    .optional()
    .describe("Doubles: the partner of each of `players`. A pair has its first person's id"),
  unrated: z.boolean().optional().describe('Its matches do not count for ratings'),
  prizesFrom: Id.optional().describe('A tournament whose prizes and side pools a new one starts with'),
  ratings: z.record(Id, Rating).optional().describe('For tie-breaks and TRF files'),
  length: z.int().min(1).optional().describe('Of every match, unless `lengths` says otherwise'),
  lengths: z.array(z.int().min(1)).max(LIMITS.swissRounds).optional().describe('By round, from the first'),
  draw: Draw.default('seeded'),
  options: GameChoice.shape.options,
  clock: GameChoice.shape.clock,
  ...Rules.partial().shape,
  teamRules: NewTeamRules.optional(),
  scoring: Scoring.partial({ pairingBye: true })
    .optional()
    .describe('1, 0.5 and 0 by default, and a win for the pairing bye'),
});
export type NewTournament = z.input<typeof NewTournament>;

export const Reasoned = z.object({ reason: Note.optional() });
export type Reasoned = z.infer<typeof Reasoned>;

export const TournamentChange = z.object({
  name: Name.optional(),
  unrated: z.boolean().optional(),
  reason: Note.optional().describe('Needed to change `unrated` after the start'),
});
export type TournamentChange = z.infer<typeof TournamentChange>;

export const Cancellation = z.object({ reason: Note.describe('For officials and the players') });
export type Cancellation = z.infer<typeof Cancellation>;

export const RulesChange = OpenRules.partial().extend({
  ...OpenFormatRules.partial().shape,
  reason: Note.optional().describe('For officials and the players'),
  announcement: Note.optional().describe(
    'Everyone will read it. This or a reason is needed to change rounds, tiebreaks or tieRule',
  ),
});
export type RulesChange = z.infer<typeof RulesChange>;

export const EntryStatus = z
  .enum(['active', 'absent', 'withdrawn', 'disqualified'])
  .describe('Absent is a no-show in a Swiss, who is not paired until made active again');
export type EntryStatus = z.infer<typeof EntryStatus>;

const RequestedBye = z.enum(['full', 'half', 'zero']);

export const Absence = z.enum(['excused', 'unexcused', 'club']);
export type Absence = z.infer<typeof Absence>;

export const Entrant = Person.extend({
  persons: z.array(Person).optional().describe('Of a pair or a re-entry, whose `name` is made from theirs'),
  team: Team.optional(),
  entry: z.int().optional().describe('From 2, of a re-entry'),
  rating: Rating.nullable(),
  status: EntryStatus,
  checkedIn: z.boolean().describe('Always true without the rule `checkIn`'),
  table: Table.nullable().describe('A fixed table'),
  byes: z.record(z.string(), RequestedBye).describe("By round, a late entrant's credit included"),
  absences: z.record(z.string(), Absence).optional().describe('By round, where the format has kinds of absence'),
}).meta({ id: 'Entrant' });
export type Entrant = z.infer<typeof Entrant>;

const CallOff = z
  .array(z.string().max(100))
  .max(100)
  .optional()
  .describe("In a bracket: the fixtures that may be taken off their tables. The tournament's `lateEntry` names them");

export const LateEntry = z.union([
  z.object({ player: Id, partner: Id.optional().describe('In doubles'), rating: Rating.nullish(), callOff: CallOff }),
  z.object({
    name: Name.describe('Of a guest'),
    rating: Rating.nullish(),
    child: z.boolean().optional().describe('Shortens the public name'),
    details: FederationDetails.extend({ born: MemberDetails.shape.born }).partial().optional(),
    callOff: CallOff,
  }),
]);
export type LateEntry = z.infer<typeof LateEntry>;

export const ReEntry = z.object({ callOff: CallOff });
export type ReEntry = z.infer<typeof ReEntry>;

export const EntryChange = Reasoned.extend({
  status: EntryStatus.optional(),
  rating: Rating.nullish(),
  table: Table.nullish(),
  forfeit: z
    .boolean()
    .optional()
    .describe('Swiss and lives: whether withdrawing forfeits the game already paired. If not, pair the round again'),
});
export type EntryChange = z.infer<typeof EntryChange>;

export const ByeChange = z.object({ bye: RequestedBye.nullable() });
export type ByeChange = z.infer<typeof ByeChange>;

export const AbsenceChange = z.object({ absence: Absence.nullable() });
export type AbsenceChange = z.infer<typeof AbsenceChange>;

const Players = z.array(Id).max(LIMITS.tournamentPlayers).default([]);

export const Attendance = z.object({
  round: z.int().min(1).describe('The next one. Only the players who are named change'),
  present: Players.describe('They lose any bye or absence in the round. A member who is not entered yet is entered'),
  absent: Players.describe('Away until they are present again, unless they have a bye or an absence in the round'),
  absences: z.record(Id, Absence).optional().describe('For this round alone, where the format has kinds of absence'),
});
export type Attendance = z.infer<typeof Attendance>;

export const Registration = z.object({ checkedIn: z.boolean().default(false) });
export type Registration = z.infer<typeof Registration>;

export const NewRequest = z.discriminatedUnion('type', [
  z.object({ type: z.literal('call') }),
  z.object({ type: z.literal('bye'), round: z.int().min(1) }),
  z.object({ type: z.literal('entry').describe('To be paired from now on, as a late-comer or after being away') }),
]);
export type NewRequest = z.infer<typeof NewRequest>;

export const PlayerRequest = z
  .object({
    number: z.int(),
    player: Person,
    type: z.enum(['call', 'bye', 'entry']),
    round: z.int().nullable(),
    at: Instant,
    declined: z.boolean(),
  })
  .meta({ id: 'PlayerRequest' });
export type PlayerRequest = z.infer<typeof PlayerRequest>;

export const RoundTimes = z.object({ startsAt: Instant.nullable(), endsAt: Instant.nullable().default(null) });
export type RoundTimes = z.infer<typeof RoundTimes>;

export const TournamentSummary = z
  .object({
    id: Id,
    name: z.string(),
    kind: z.string(),
    variant: z.string(),
    format: z.string(),
    status: z.enum(['draft', 'running', 'finished']),
    cancelled: z.boolean().optional().describe('It is then finished, without a winner, prizes or season points'),
    unrated: z.boolean().optional(),
    doubles: z.boolean().optional(),
    boards: z.int().optional().describe('Of each match, where the entrants are teams'),
    congress: z.object({ id: Id, name: z.string() }).optional().describe('The event of which it is a section'),
    playerCount: z.int(),
    rounds: z
      .int()
      .describe(
        'Of all stages. Of the main draw, in a bracket; where the number is only a limit, those published so far',
      ),
    published: z.int().describe('The last published round; 0 in a bracket'),
    winner: Person.nullable().describe('Null also when first place is shared or empty'),
    createdAt: Instant,
  })
  .meta({ id: 'TournamentSummary' });
export type TournamentSummary = z.infer<typeof TournamentSummary>;

const Tag = z.string().describe('Changes when, and only when, the content does');

export const Tournament = TournamentSummary.extend({
  traits: Traits.describe('Of the current stage'),
  stage: z.int().describe('The index of the current stage, which is the latest to have been drawn'),
  stages: z.array(Stage),
  draw: Draw,
  lengths: z.array(z.int()).describe('By round; the last also serves for later rounds'),
  options: GameChoice.shape.options.unwrap(),
  clock: TimeControl.nullable(),
  rules: Rules,
  roundsSuitField: z.boolean().describe('A Swiss whose number of rounds was left to follow the field until the start'),
  finishedEarly: z.boolean(),
  cancellation: z
    .object({ at: Instant, reason: z.string().nullable().describe('For officials and the players') })
    .optional(),
  reEntry: z
    .array(
      z.object({
        player: Id,
        fixture: z.string(),
        callsOff: z.array(z.string()),
        leaves: z.boolean().describe('The earlier entry gives up its place in another flight'),
      }),
    )
    .optional()
    .describe('Who may re-enter now, and into which bye'),
  lateEntry: z
    .object({
      fixture: z.string().describe('The bye that a late entrant would take'),
      callsOff: z.array(z.string()).describe('The open fixtures that would go back to waiting'),
    })
    .nullable()
    .describe('Null outside a running bracket, and when no bye is free'),
  hasColours: z.boolean().describe('False in backgammon, where the two sides of a pairing are only seats'),
  entrants: z.array(Entrant).describe('In seeding order; after a lot, in the order drawn'),
  expected: z.array(Person).describe('On the list but not checked in at the start, and not entered since'),
  requests: z.array(PlayerRequest).describe('Oldest first. Giving the bye or the entry closes its request'),
  fixtures: z
    .array(Fixture)
    .describe('A fixture comes after those that feed it. A pairing is here only once it is published'),
  tags: z
    .object({ entrants: Tag, rounds: z.array(z.object({ round: z.int(), tag: Tag })) })
    .describe('Of the entrants, and of each round that has fixtures'),
  revisions: z
    .array(
      z.object({
        round: z.int(),
        revision: z.int(),
        manual: z.boolean(),
        publishedAt: Instant.describe('Of this revision'),
        startsAt: Instant.nullable().describe('Null until the arbiter announces it'),
        endsAt: Instant.nullable(),
      }),
    )
    .describe('Of each published round; manual when it was changed by hand or paired again'),
  next: z
    .enum(['start', 'results', 'pair', 'publish', 'none'])
    .describe(
      "The arbiter's next step. Where rounds are not paired, `pair` is publishing the next one or drawing the next stage",
    ),
  pairingRisk: z.enum(['certain', 'possible']).nullable().describe('That a Swiss runs out of legal pairings'),
  notices: z.array(
    z.object({
      at: Instant,
      changed: z.array(z.string()).describe('Names of rules'),
      reason: z.string().nullable(),
      announcement: z.string().nullable(),
    }),
  ),
}).meta({ id: 'Tournament' });
export type Tournament = z.infer<typeof Tournament>;

export const Outline = Tournament.omit({ entrants: true, fixtures: true }).meta({ id: 'Outline' });
export type Outline = z.infer<typeof Outline>;

export const Entrants = z.object({ tag: Tag, entrants: Tournament.shape.entrants });
export type Entrants = z.infer<typeof Entrants>;

export const RoundFixtures = z.object({
  round: z.int(),
  tag: Tag,
  fixtures: z
    .array(Fixture)
    .describe("Those of every section that have this round's number, in the tournament's order"),
});
export type RoundFixtures = z.infer<typeof RoundFixtures>;

export const TournamentFileQuery = z.object({
  format: z.enum(['csv', 'trf16', 'trf2026']),
  results: z
    .enum(['rating', 'standings'])
    .default('rating')
    .describe('Whether a TRF has the corrections that are for the rating report alone'),
});
export type TournamentFileQuery = z.infer<typeof TournamentFileQuery>;

export const HistoryEntry = z
  .object({
    position: z.int().describe('In the log, for standings as of it'),
    at: Instant,
    by: Person.nullable().describe('Null for the system and the admin token'),
    type: z.enum([
      'started',
      'stage',
      'published',
      'amended',
      'voided',
      'result',
      'correction',
      'undo',
      'replay',
      'adjourned',
      'resumed',
      'deadline',
      'cleared',
      'entered',
      'status',
      'bye',
      'rules',
      'lot',
      'closed',
      'finished',
      'absence',
      'renamed',
      'unrated',
      'rated',
      'cancelled',
      'reinstated',
      'awarded',
      'award-undone',
      'line-up',
      'penalty',
      'penalty-undone',
    ]),
    round: z.int().nullable(),
    fixture: Fixture.pick({ id: true, section: true, board: true }).nullable(),
    players: z.array(Id).describe('Those concerned'),
    winner: Id.nullable(),
    detail: z
      .string()
      .nullable()
      .describe(
        "A result's type, a status, the kind of a bye or an absence (none when taken away), a deadline, or whether a stage was drawn or redrawn",
      ),
    reason: z.string().nullable().describe('For officials and the players concerned'),
    announcement: z.string().nullable(),
  })
  .meta({ id: 'HistoryEntry' });
export type HistoryEntry = z.infer<typeof HistoryEntry>;

export const History = z.object({ items: z.array(HistoryEntry).describe('Oldest first') });
export type History = z.infer<typeof History>;

export const Edition = z.object({
  revision: z.int().describe('From 1. It rises with whatever makes an earlier printout of the results wrong'),
  changedAt: Instant.describe("Of the history's last entry"),
});
export type Edition = z.infer<typeof Edition>;
