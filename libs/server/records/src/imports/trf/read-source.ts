import { readTrf, trfFinding, type TrfFinding, type TrfTournament } from '@scorebook/competition';
import { NewTournament, type DateOrder, type ImportReading } from '@scorebook/contracts';
import { findFormat } from '@scorebook/formats';
import { LIMITS } from '@scorebook/games-core';
import {
  misfitIn,
  ofEntrants,
  questionTrf,
  trfSetup,
  type TrfAnswers,
  type TrfNotes,
  type TrfQuestion,
  type TrfSource,
} from '@scorebook/tournament-files';
import { z } from 'zod';

const Player = z.int().min(1).max(9999);
const Round = z
  .int()
  .min(1)
  .max(2 * LIMITS.roundRobinPlayers);
const Points = z.int().min(0).max(9999);
const Players = z.array(Player).default([]);
const InRounds = z.array(z.tuple([Round, Player])).default([]);
const Result = z.object({
  players: z.tuple([Player, Player]),
  type: z.enum(['played', 'forfeit', 'double-forfeit']),
  winner: Player.nullable(),
  advances: Player.optional(),
});
const Rules = NewTournament.omit({
  name: true,
  players: true,
  teams: true,
  teamRules: true,
  ratings: true,
  forbidden: true,
  lengths: true,
}).extend({
  lengths: z
    .array(z.int().min(1))
    .max(2 * LIMITS.roundRobinPlayers)
    .optional(),
});

const Notes = z.object({
  round: Round.or(z.literal(0)),
  rules: Rules,
  planned: Round.optional(),
  closed: z.boolean().optional(),
  absent: Players,
  withdrawn: Players,
  disqualified: Players,
  annulled: Players,
  credited: z.array(z.tuple([Player, Round])).default([]),
  excused: InRounds,
  adjourned: InRounds,
  scores: z.array(z.tuple([Round, Player, Points, Points])).default([]),
  counted: z.array(Result.extend({ round: Round })).default([]),
  playOffEntrants: Players,
  playOff: z.array(Result).max(LIMITS.tournamentPlayers).default([]),
  lot: Players,
  teams: z
    .object({
      colours: z.string().regex(/^[WB]+$/),
      unset: z.array(z.tuple([Round, Player, Player])),
      unfielded: z.array(z.tuple([Round, Player])),
      awards: z.array(z.tuple([Round, Player, z.int().min(0).max(LIMITS.teamBoards), z.array(Player).max(2)])),
      penalties: z.array(z.tuple([Player, Points, Points])),
    })
    .optional(),
});

export type AskedSource = TrfSource & { readonly open: readonly TrfQuestion[] };

interface ReadSource {
  readonly source: AskedSource | null;
  readonly dates: ImportReading['dates'];
  readonly findings: TrfFinding[];
}

/** Scorebook's own notes in the file, or the key of the first invalid one. */
function notesOf(trf: TrfTournament): TrfNotes | string {
  const { data: notes, error } = Notes.safeParse(trf.notes);
  if (!notes) return String(error.issues[0]?.path[0]);
  return misfitIn(notes, ofEntrants(trf)) ?? (trfSetup({ trf, notes }, String).ok ? notes : 'rules');
}

/**
 * Takes the game and its settings from the notes, which stay right even if another program has changed the rest of the
 * file.
 */
function withGameOf(source: AskedSource): AskedSource {
  const { data } = Rules.pick({ kind: true, variant: true, options: true, lengths: true }).safeParse(
    source.trf.notes?.['rules'],
  );
  const named = { ...source, notes: { ...source.notes, rules: { ...source.notes.rules, ...data } } };
  return data && trfSetup(named, String).ok ? named : source;
}

/** Reads a TRF file. Where Scorebook's own notes are missing or invalid, the user's answers replace them. */
export function sourceOf(text: string, answers: TrfAnswers, order?: DateOrder): ReadSource {
  const { tournament: trf, statesRounds, dates, findings: all } = readTrf(text, order);
  if (!trf) return { source: null, dates, findings: [...all] };
  const notes = trf.notes && notesOf(trf);
  const source =
    typeof notes === 'object' ? { trf, notes, open: [] } : withGameOf(questionTrf(trf, statesRounds, answers));
  // A format with a remark of its own is known, whatever the file calls its system.
  const known = findFormat(source.notes.rules.format)?.trf?.remark !== undefined;
  const findings = all.filter(({ code }) => code !== 'unsupported-system' || !known);
  if (typeof notes !== 'string') return { source, dates, findings };
  const line = text.split(/\r\n?|\n/).findIndex((each) => each.includes(`Scorebook ${notes} `)) + 1;
  return { source, dates, findings: [trfFinding('unreadable-notes', line || 1, { key: notes }), ...findings] };
}

/** For the report of an import that went ahead without answers. */
export function unansweredNotes(open: readonly TrfQuestion[]): TrfFinding[] {
  return open.map(({ code, params, otherwise }) =>
    trfFinding(
      code === 'rounds' || code === 'lives' || code === 'primary'
        ? `${code}-unknown`
        : otherwise === 'absent'
          ? 'held-absent'
          : otherwise === 'withdrawn'
            ? 'held-withdrawn'
            : 'status-unknown',
      1,
      params,
    ),
  );
}
