import type { ImportedMatch, ImportedTournament, ImportReport } from '@scorebook/contracts';
import { inPoints, recordedGame } from '@scorebook/domain';
import type { Wording } from '@scorebook/messages';
import { movesRelation, resultSeenFrom, type ResultBySeat } from '@scorebook/records';
import type { EventPlan, Problem, Upload } from '../source/source';
import type { ImportPlan } from './import-planner';
import { isJoined, type PlannedGame, type Status } from './verdicts';

function shown(result: ResultBySeat | null): ImportedMatch['result'] {
  return result && { winner: result.winner, forfeit: result.forfeit };
}

function worded(problems: readonly Problem[], wording: Wording): ImportReport['problems'] {
  return problems.map((problem) => wording.word(problem));
}

export function lineOf(
  { game, verdict, stored, earlier, matchId }: Pick<PlannedGame, 'game' | 'verdict' | 'stored' | 'earlier' | 'matchId'>,
  people: ImportedMatch['people'],
  wording: Wording,
): ImportedMatch {
  const { line, kind, variant, playedOn, event, round, result, record } = game;
  const other = stored ?? earlier?.game;
  const otherResult = other ? resultSeenFrom(game, other) : null;
  return {
    status: verdict.status,
    matchId,
    problem: verdict.problem ? wording.format(verdict.problem) : null,
    line,
    kind,
    variant,
    length: game.length ?? 1,
    people,
    playedOn,
    event,
    round,
    result: shown(result),
    score: inPoints(recordedGame(kind), record?.score ?? result?.score ?? [0, 0]),
    stored: other
      ? {
          event: other.event,
          round: other.round,
          playedOn: other.playedOn,
          result: shown(otherResult),
          score: otherResult?.score ? inPoints(recordedGame(kind), otherResult.score) : null,
          movesDiffer: movesRelation(game, other) === 'different',
          line: stored ? null : (earlier?.game.line ?? null),
        }
      : null,
    choices: [...verdict.choices],
    games:
      record?.summary.map((each) => ({
        ...each,
        findings: each.findings.map((finding) => wording.word(finding)),
      })) ?? [],
  };
}

export function totalsOf(
  statuses: readonly Status[],
): Pick<ImportReport, 'added' | 'joined' | 'duplicates' | 'undecided' | 'refused'> {
  const count = (...wanted: Status[]): number => statuses.filter((status) => wanted.includes(status)).length;
  return {
    added: count('added'),
    joined: statuses.filter(isJoined).length,
    duplicates: count('duplicate'),
    undecided: count('conflict', 'unclear'),
    refused: count('refused'),
  };
}

/** `written` has the tournaments that were written, and is absent for a preview. */
export function reportOf(
  { options, wording }: Upload,
  { source, identities, games, events }: ImportPlan,
  id: string | null = null,
  written?: ReadonlyMap<EventPlan, string>,
): ImportReport {
  const tournaments = events.map((event): ImportedTournament => ({
    ...event.report,
    id: written?.get(event) ?? event.report.id,
    findings: worded(event.report.findings, wording),
  }));
  const [tournament] = source.reading.format === 'trf' ? tournaments : [];
  const totals = totalsOf(games.map(({ verdict }) => verdict.status));
  const unusable =
    source.reading.format === 'table' ? source.problems.filter(({ severity }) => severity === 'error').length : 0;
  return {
    id,
    filename: options.filename,
    ...totals,
    refused: totals.refused + unusable,
    ...(tournament && {
      ...totalsOf([tournament.status]),
      joined: totals.joined,
      undecided: totals.undecided,
      tournament,
    }),
    reading: source.reading,
    people: [...identities.lines],
    matches: games.map((planned) => {
      const [first, second] = planned.game.people;
      return lineOf(
        planned,
        planned.game.problem ? null : [identities.personOf(first), identities.personOf(second)],
        wording,
      );
    }),
    tournaments,
    questions: [...source.questions],
    problems: worded(source.problems, wording),
  };
}
