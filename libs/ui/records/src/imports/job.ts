import type {
  ImportChoices,
  ImportedMatch,
  ImportProgress,
  ImportQuestion,
  ImportReport,
  MatchChoice,
  Person,
} from '@scorebook/contracts';
import type { ReadingOptions } from './api';

export type PersonChoice = Person | 'guest';

/** All that the person has said about a file. */
export interface Decisions {
  readonly options: ReadingOptions;
  readonly people: Readonly<Record<string, PersonChoice>>;
  readonly games: Readonly<Record<string, MatchChoice>>;
  readonly answers: Readonly<Record<string, string>>;
}

/** One file on its way in. */
export interface ImportJob extends Decisions {
  readonly id: string;
  readonly file: File;
  /** While `checking`, the report is that of earlier decisions. */
  readonly phase: 'checking' | 'previewed' | 'importing' | 'imported' | 'undone' | 'failed';
  readonly reason: string;
  /** Includes the answered ones, which the server's report leaves out. */
  readonly questions: readonly ImportQuestion[];
  /** Absent while the file waits for its turn. */
  readonly progress?: ImportProgress | 'sending';
  readonly report?: ImportReport;
  readonly error?: unknown;
}

export function choicesOf({ people, games, answers, reason }: ImportJob): ImportChoices {
  const ids = Object.entries(people).map(([key, choice]) => [key, choice === 'guest' ? choice : choice.id]);
  return { people: Object.fromEntries(ids), games, answers, reason: reason.trim() || undefined };
}

function isSameQuestion(before: ImportedMatch, after: ImportedMatch): boolean {
  // A new guest has another id in each preview.
  const facts = ({ line, people, result, stored }: ImportedMatch): string =>
    JSON.stringify([line, people?.map(({ id, name, member }) => (member ? id : name)), result, stored]);
  return facts(before) === facts(after) && (!before.matchId || !after.matchId || before.matchId === after.matchId);
}

/** A choice was made about two particular games, and must not pass to others that have taken their places. */
export function choicesThatHold({ games, report: before }: ImportJob, after: ImportReport): Decisions['games'] {
  return Object.fromEntries(
    Object.entries(games).filter(([place, choice]) => {
      const [was, is] = [before?.matches[Number(place)], after.matches[Number(place)]];
      return was && is?.choices.includes(choice) && isSameQuestion(was, is);
    }),
  );
}

/** Those that are open or answered, each in the place that it had. */
export function questionsAfter({ questions, answers }: ImportJob, report: ImportReport): ImportQuestion[] {
  const open = new Set(report.questions.map(({ id }) => id));
  const kept = questions.filter(({ id }) => open.has(id) || id in answers);
  return [...new Map([...kept, ...report.questions].map((question) => [question.id, question])).values()];
}

/** Without an answer, these would be guessed. */
export function needsAnswer({ reading, questions, problems }: ImportReport): boolean {
  return (
    questions.length > 0 || reading.table?.kind === null || problems.some(({ code }) => code === 'variant-not-given')
  );
}

export function changesAnything({ added, joined, tournaments }: ImportReport): boolean {
  return added + joined > 0 || tournaments.some(({ status }) => status !== 'duplicate' && status !== 'refused');
}

export function canImport({ phase, report }: ImportJob): boolean {
  return phase === 'previewed' && report !== undefined && !needsAnswer(report) && changesAnything(report);
}

/** These have a safe outcome without an answer: a guest, a game left out, a vaguer date. */
export function hasDoubts({ undecided, people, reading }: ImportReport): boolean {
  return undecided > 0 || people.some(({ status }) => status === 'near') || reading.dates?.order === null;
}

/** It can go in with others at one tap. */
export function isClear(job: ImportJob): boolean {
  return canImport(job) && job.report !== undefined && !hasDoubts(job.report);
}
