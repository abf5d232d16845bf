import { findGame, GAMES } from '@scorebook/games';
import { LIMITS, refuser, type ReachedPosition, type Result } from '@scorebook/games-core';
import { Wording } from '@scorebook/messages';
import { movesMessages, type English } from '../messages';
import { printLines } from './print-lines';

const refuse = refuser<English, 'moves'>('moves', {
  'line-too-long': 'too-large',
  'malformed-request': 'malformed',
  'unknown-kind': 'malformed',
});

/** Answers each line of standard input with a line, and returns the exit code: 1 if any line was refused. */
export async function runMoves(): Promise<number> {
  const english = await Wording.load('en', movesMessages);
  let line = 0;
  let exitCode = 0;
  for await (const texts of readLines(process.stdin.setEncoding('utf8'))) {
    const answers: string[] = [];
    for (const text of texts) {
      line++;
      if (text.trim() === '') continue;
      const moves = listMoves(text);
      if (!moves.ok) exitCode = 1;
      const answer = moves.ok
        ? { moves: moves.value }
        : { error: { code: moves.refusal.code, message: english.format(moves.refusal), line } };
      answers.push(JSON.stringify(answer));
    }
    await printLines(answers);
  }
  return exitCode;
}

/** Yields the whole lines of each piece at once. Of an overlong line it keeps just enough to show that it is one. */
async function* readLines(input: AsyncIterable<string>): AsyncGenerator<string[]> {
  let partial = '';
  for await (const piece of input) {
    const lines = (partial + piece).split('\n');
    partial = (lines.pop() ?? '').slice(0, LIMITS.jsonBytes + 1);
    yield lines;
  }
  yield [partial];
}

function listMoves(text: string): Result<readonly ReachedPosition[]> {
  if (text.length > LIMITS.jsonBytes) return refuse('line-too-long', { limit: LIMITS.jsonBytes });
  const { kind, position, variant, dice } = parseObject(text.trim());
  if (typeof kind !== 'string' || typeof position !== 'string' || !isOptionalText(variant) || !isOptionalText(dice)) {
    return refuse('malformed-request');
  }
  const game = findGame(kind);
  if (!game) return refuse('unknown-kind', { kinds: GAMES.map((known) => known.kind).join(', ') });
  return game.moves({ position, variant: variant ?? undefined, dice: dice ?? undefined });
}

function parseObject(text: string): Readonly<Record<string, unknown>> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

function isOptionalText(value: unknown): value is string | null | undefined {
  return value === undefined || value === null || typeof value === 'string';
}
