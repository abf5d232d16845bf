import { findGame, GAMES } from '@scorebook/games';
import { LIMITS, refuser, type ReachedPosition, type Result } from '@scorebook/games-core';
import { printLines } from './print-lines';

const refuse = refuser(
  {
    'line-too-long': ['too-large', 'The line is longer than the limit of {limit} characters.'],
    'malformed-request': [
      'malformed',
      'Write a JSON object with "kind" and "position"; "variant" and "dice" are optional. All are text.',
    ],
    'unknown-kind': ['malformed', 'There is no such kind of game. Choose from: {kinds}.'],
  } as const,
  {
    'line-too-long': 'A sor hosszabb a megengedettnél ({limit} karakter).',
    'malformed-request':
      'Írj egy JSON-objektumot „kind” és „position” mezővel; a „variant” és a „dice” elhagyható. Mind szöveg.',
    'unknown-kind': 'Nincs ilyen játék. Ezek közül választhatsz: {kinds}.',
  },
);

/** Answers each line of standard input with a line, and returns the exit code: 1 if any line was refused. */
export async function runMoves(): Promise<number> {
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
        : { error: { code: moves.refusal.code, message: moves.refusal.message, line } };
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
