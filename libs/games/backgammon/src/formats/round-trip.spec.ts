import fc from 'fast-check';
import { backgammon } from '../backgammon';
import { codesOf, fixture, HOSTILE_TEXTS, readAll, readOne, stateAfter, toWrite } from '../testing/files';
import { anyMatch, playAtRandom } from '../testing/random-match';
import { mat } from './mat/format';
import { sgf } from './sgf/format';
import type { BackgammonToWrite } from './tags';

/** What a file keeps of online play: everything but ties, draw numbers, offers and readiness. */
function kept({ games }: BackgammonToWrite) {
  return games.flat().flatMap((fact) => {
    if (/^(resignation|readied|stopped)/.test(fact.type)) return [];
    if (fact.type === 'opening-rolled' && fact.dice[0] === fact.dice[1]) return [];
    return [{ ...fact, n: undefined, ...(fact.type === 'doubled-automatically' && { dice: undefined }) }];
  });
}

describe.each([mat, sgf])('$id', (format) => {
  const match = playAtRandom({ length: 3 }, 5).toWrite();

  it('carries any match through writing and reading', () => {
    fc.assert(
      fc.property(anyMatch, (table) => {
        const played = table.toWrite();
        const text = format.write(played);
        const read = readOne(format, text);
        expect(backgammon.formats.filter((known) => known.recognises(text))).toEqual([format]);
        expect(codesOf(read, 'error')).toEqual([]);
        expect([read.settings, read.outcome, kept(toWrite(read))]).toEqual([
          played.settings,
          played.outcome,
          kept(played),
        ]);
        expect(format.write(toWrite(read))).toBe(text);
      }),
      { seed: 4, numRuns: 30 },
    );
  });

  it.each(['conceded', 'ruling'])('keeps an outcome by "%s" in the middle of a game', (reason) => {
    const played = playAtRandom({ length: 9 }, 6, 40).toWrite({ outcome: { winner: 1, reason } });
    const read = readOne(format, format.write(played));
    expect([read.outcome, codesOf(read)]).toEqual([{ winner: 1, reason }, []]);
  });

  it('keeps names, the date and tags', () => {
    const tags = { Event: 'Club [A] "open": 2', Site: 'Győr \\ Pécs', Round: '3', ScorebookId: 'm-1' };
    const given = { names: ['Kovács Ödön', '007'] as const, playedOn: '2024-02-29', tags };
    expect(readOne(format, format.write({ ...match, ...given }))).toMatchObject(given);
  });

  it.each(HOSTILE_TEXTS)('is not broken by hostile text %#', (text) => {
    const tags = { Event: text, Note: text, [text]: 'x', Outcome: 'conceded', Winner: '1', Variation: 'Other' };
    const read = readOne(format, format.write({ ...match, names: [text, text], tags }));
    expect([codesOf(read), read.outcome, kept(toWrite(read))]).toEqual([[], match.outcome, kept(match)]);
  });

  it('keeps a board left by an illegal play', () => {
    const original = toWrite(readOne(mat, fixture('snowie-illegal-play.mat')));
    expect(toWrite(readOne(format, format.write(original))).games).toEqual(original.games);
  });

  it('reads joined files alike wherever the text is cut, and hands matches back as it goes', () => {
    const text = format.write(match).repeat(3).replaceAll('\n', '\r\n');
    const whole = readAll(format, text);
    expect(whole.flatMap(({ games }) => games.map(({ number }) => number)).at(-1)).toBe(3 * match.games.length);
    expect(readAll(format, text, 1)).toEqual(whole);
    expect(format.reader({}).push(text)).toEqual(whole.slice(0, 2));
  });

  it('never takes a file that is cut short for a wrong one, or for a whole one', () => {
    const text = format.write(playAtRandom({ length: 5 }, 8, 60).toWrite());
    for (let length = text.indexOf(format === mat ? 'Game 1' : 'PW'); length < text.length; length++) {
      const errors = readAll(format, text.slice(0, length)).flatMap((read) => codesOf(read, 'error'));
      expect([length, errors.filter((code) => code !== 'truncated')]).toEqual([length, []]);
    }
    const midStep = text.lastIndexOf(format === mat ? '/' : '[') + 1;
    expect(codesOf(readOne(format, text.slice(0, midStep)), 'error')).toEqual(['truncated']);
  });

  it('reads any damaged file into facts that replay and can be written again', () => {
    const text = format.write(playAtRandom({ length: 0, options: { beavers: true, gameLimit: 2 } }, 9).toWrite());
    const pieces = [
      '',
      '\n',
      '(',
      ')',
      ']',
      ';',
      '0',
      '66:',
      ' 25/0',
      ' Takes',
      ' Beavers => 4',
      ' Wins 99 points',
      ';B[double]',
      ';AE[a:m]',
      ';CV[3]',
    ];
    const damage = fc.tuple(fc.nat(text.length), fc.nat(40), fc.oneof(fc.constantFrom(...pieces), fc.string()));
    fc.assert(
      fc.property(fc.array(damage, { maxLength: 5 }), (edits) => {
        const damaged = edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text);
        for (const read of readAll(format, damaged)) {
          const state = stateAfter(toWrite(read));
          expect(backgammon.view(state).score).toEqual(read.games.at(-1)?.summary['score']);
          expect(state.board.flat().every((count) => count >= 0)).toBe(true);
          expect(stateAfter(toWrite(readOne(format, format.write(toWrite(read))))).board).toEqual(state.board);
        }
      }),
      { seed: 5, numRuns: 200 },
    );
  });
});
