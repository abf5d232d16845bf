import type { ImportQuestion } from '@scorebook/contracts';
import type { Refusal } from '@scorebook/games-core';
import type { FileGame, Problem } from '../source/source';
import { problem, type TableCode } from './wording';

/** Collects the warnings, errors and questions that come up while a table is read. */
export class TableNotes {
  readonly problems: Problem[] = [];
  readonly questions: ImportQuestion[] = [];

  constructor(private readonly answers: Readonly<Record<string, string>> = {}) {}

  report({ kind: _kind, ...message }: Refusal, severity: Problem['severity'] = 'warning'): void {
    this.problems.push({ severity, ...message, line: Number(message.params.row ?? 1) });
  }

  /** One note for all the rows that it holds for. */
  reportForRows(rows: readonly { readonly game: FileGame }[], code: TableCode): void {
    if (rows[0]) this.report(problem(code, { count: rows.length, row: rows[0].game.line }));
  }

  answerTo(id: string, choices: readonly string[]): string | undefined {
    return choices.find((choice) => choice === this.answers[id]);
  }

  /** Returns the user's answer. Without one, it notes the question and returns its default. */
  ask(question: ImportQuestion): string {
    const answer = this.answerTo(question.id, question.choices);
    if (answer === undefined) this.questions.push(question);
    return answer ?? question.otherwise;
  }
}
