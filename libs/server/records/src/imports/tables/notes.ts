import type { ImportQuestion } from '@scorebook/contracts';
import type { Refusal } from '@scorebook/games-core';
import type { FileGame, Problem } from '../source/source';
import { problem, type TableCode } from './wording';

/** Collects what the reading of a table has to tell and to ask. */
export class TableNotes {
  readonly problems: Problem[] = [];
  readonly questions: ImportQuestion[] = [];

  constructor(private readonly answers: Readonly<Record<string, string>> = {}) {}

  tell({ kind: _kind, ...said }: Refusal, severity: Problem['severity'] = 'warning'): void {
    this.problems.push({ severity, ...said, line: Number(said.params.row ?? 1) });
  }

  /** One note for all the rows that it holds for. */
  tellOf(rows: readonly { readonly game: FileGame }[], code: TableCode): void {
    if (rows[0]) this.tell(problem(code, { count: rows.length, row: rows[0].game.line }));
  }

  answerTo(id: string, choices: readonly string[]): string | undefined {
    return choices.find((choice) => choice === this.answers[id]);
  }

  /** Gives the answer, or what holds without one. */
  ask(question: ImportQuestion): string {
    const answer = this.answerTo(question.id, question.choices);
    if (answer === undefined) this.questions.push(question);
    return answer ?? question.otherwise;
  }
}
