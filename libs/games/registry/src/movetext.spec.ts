import type { Game, ReadMatch } from '@scorebook/games-core';
import fc from 'fast-check';
import { GameTextReader } from './game-text-reader';
import { HOSTILE_TEXTS, randomMatch, VARIANTS, withText } from './testing/random-games';

function read(text: string, pieceLength = Infinity): ReadMatch[] {
  const reader = new GameTextReader({});
  const results = [];
  for (let at = 0; at < text.length; at += pieceLength) results.push(reader.push(text.slice(at, at + pieceLength)));
  return [...results, reader.end()].flatMap((result) => (result.ok ? result.value.map(({ match }) => match) : []));
}

function exported(game: Game, variant: string, seed: number): string {
  return game.formats[0]!.write(randomMatch(game, variant, seed));
}

const SPLINTERS = [...'{}()[]"\\;%*$!.-x/0 \n', '1-0', '[FEN "', '[Event "x"]', '/FEN "W:W1:B2"/', '--', 'O-O', '\n\n'];
const edit = fc.tuple(fc.noBias(fc.nat()), fc.nat(12), fc.constantFrom('', ...SPLINTERS));

function mutated(text: string, edits: readonly (readonly [number, number, string])[]): string {
  return edits.reduce((damaged, [place, cut, splinter]) => {
    const at = place % damaged.length;
    return damaged.slice(0, at) + splinter + damaged.slice(at + cut);
  }, text);
}

describe.each(VARIANTS)('files of %s', (variant, game) => {
  it('gives the same game after export and import', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { games, notes, settings, ...match } = randomMatch(game, variant, seed);
      const imported = read(exported(game, variant, seed));
      expect(imported).toMatchObject([{ ...match, settings: { variant }, games: [{ findings: [] }] }]);
      expect(imported[0]?.games[0]?.facts).toEqual(games[0]);
      expect(imported[0]?.games[0]?.annotations).toEqual(notes?.[0]?.annotations);
    });
    fc.assert(property, { seed: 3, numRuns: 6 });
  });

  it('is not broken or forged by users’ text', () => {
    const match = randomMatch(game, variant, 1);
    for (const text of HOSTILE_TEXTS) {
      const imported = read(game.formats[0]!.write(withText(match, text)));
      expect(imported).toMatchObject([{ outcome: match.outcome, games: [{ facts: match.games[0], findings: [] }] }]);
    }
  });

  it('survives any damage with facts that replay, and with the next game whole', () => {
    const whole = exported(game, variant, 2);
    const { facts, annotations } = read(whole)[0]!.games[0]!;
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 8 }), (edits) => {
      const reader = game.formats[0]!.reader({});
      const matches = [...reader.push(`${mutated(whole, edits)}\n\n${whole}`), ...reader.end()];
      for (const { settings, games } of matches) {
        const position = game.position(games[0]!.facts.reduce(game.evolve, game.start(settings)));
        expect([position, null]).toContain(games[0]!.summary['position']);
      }
      expect(matches.at(-1)?.games[0]).toMatchObject({ facts, annotations, findings: [] });
    });
    fc.assert(property, { seed: 5, numRuns: 40 });
  });
});

describe.each([VARIANTS[0]!, VARIANTS[2]!])('a large file of %s', (variant, game) => {
  it('reads the same however it is cut', () => {
    const whole = exported(game, variant, 4);
    const edits = fc.sample(edit, { seed: 6, numRuns: 60 });
    const text = whole + mutated(whole.repeat(Math.ceil(120_000 / whole.length)), edits);
    expect(read(text, 37)).toEqual(read(text));
  });

  it.each(['(', '{', '[', '[A "', '[A "\n', '1', '1-', 'a1', '$1', '{}', '; ', '\\', '{\n[A "b"]'])(
    'gets through a flood of %j',
    (splinter) => {
      const whole = exported(game, variant, 4);
      const matches = read(`${whole}[Event "Flood"]\n${splinter.repeat(70_000 / splinter.length)}\n\n${whole}`);
      expect(matches.at(-1)?.games[0]?.facts).toEqual(matches[0]?.games[0]?.facts);
    },
  );
});
