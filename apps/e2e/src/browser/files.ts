import type { Locator, Page } from 'playwright-core';

export interface TestFile {
  name: string;
  buffer: Buffer;
}

/** A 3-point match that `winner` takes 3–0 in two short games. */
export function matchFile(winner: string, loser: string, openingPlay = '8/5 6/5'): TestFile {
  const row = (left: string, right = '') => `${left.padEnd(39)}${right}`.trimEnd();
  const lines = [
    '; [Event "Winter evening"]',
    '',
    ' 3 point match',
    '',
    ' Game 1',
    row(` ${winner} : 0`, `${loser} : 0`),
    row(`  1) 31: ${openingPlay}`, '42: 8/4 6/4'),
    row('  2)  Doubles => 2', ' Drops'),
    '      Wins 1 point',
    '',
    ' Game 2',
    row(` ${winner} : 1`, `${loser} : 0`),
    row('  1) 61: 13/7 8/7', ' Doubles => 2'),
    row('  2)  Takes', '65: 24/18 18/13'),
    row('  3)  Doubles => 4', ' Drops'),
    '      Wins 2 points and the match',
    '',
  ];
  return { name: `${winner}.mat`, buffer: Buffer.from(lines.join('\n')) };
}

export function pgnGame(tags: Record<string, string>, moves: string): string {
  return `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves}\n\n`;
}

const EVENING = { Event: 'Winter evening', Date: '2024.03.05' };

/** A game with notes of every kind, and a neighbour whose third move is illegal. */
export const annotatedPgn: TestFile = {
  name: 'evening.pgn',
  buffer: Buffer.from(
    pgnGame(
      { ...EVENING, White: 'Anna Kovács', Black: 'Visiting Master', Result: '1-0' },
      `{A <b>lesson</b> in development.} 1. e4 {[%clk 0:04:58]} e5 {[%clk 0:04:55]} 2. Qh5 $6 {Too early.}
({The usual way is} 2. Nf3 Nc6 (2... d6 3. d4 $14) 3. Bb5) 2... Nc6 3. Bc4 Nf6 $4 4. Qxf7# 1-0`,
    ) + pgnGame({ ...EVENING, White: 'Careless', Black: 'Careful', Result: '0-1' }, '1. d4 d5 2. Ke3 Nf6 0-1'),
  ),
};

export async function dropFiles(target: Locator, files: readonly TestFile[]): Promise<void> {
  const dataTransfer = await target.page().evaluateHandle(
    (dropped) => {
      const transfer = new DataTransfer();
      for (const { name, bytes } of dropped) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    files.map(({ name, buffer }) => ({ name, bytes: [...buffer] })),
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** Drops a file on the import page, and gives its preview. */
export async function previewFile(page: Page, file: TestFile): Promise<Locator> {
  await dropFiles(page.getByText('Drop files here'), [file]);
  return page.getByRole('region', { name: file.name }).first();
}

export const importButton = (within: Page | Locator) => within.getByRole('button', { name: 'Import', exact: true });
