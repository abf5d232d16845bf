import { pdn } from './format';

function read(text: string, variant?: string) {
  const reader = pdn.reader({ variant });
  return [reader.push(text), reader.end()].flat().map((match) => ({ ...match, game: match.games[0]! }));
}

/** For each game: its moves as recorded, and the codes of its findings. */
function played(text: string, variant?: string): string[] {
  return read(text, variant).map(({ game: { facts, findings } }) => {
    const moves = facts.flatMap((fact) => (fact.type === 'moved' ? fact.move : []));
    return [...moves, ...findings.map(({ code }) => code)].join(' ');
  });
}

function rewritten(text: string, variant?: string): string {
  const { game, ...match } = read(text, variant)[0]!;
  return pdn.write({ ...match, games: [game.facts], notes: [game] });
}

const TWO_ROUTES = '[FEN "W:WK47:B14,19,29,31,42"]';

describe('reading PDN', () => {
  it.each([
    ['international', '01. 32x28 19-23 02. 28-19 14x 23 2-0', '32-28 19-23 28x19 14x23'],
    ['international', '1.32-28(?) 18-23* 2.33-29!? % aside\n *', '32-28 18-23 33-29'],
    ['international', '[FEN "B:W46:BK1."] 1... 1-12 1-1', '1-12'],
    ['international', '[Result "4-6"]\\r\n1. 32-28 4-6\n', '32-28 result-unknown'],
    ['international', '[Event "x"] 1. 32-28Resigned - 0-2', '32-28 stray-text stray-text'],
    ['international', `${TWO_ROUTES} 1. 47x36 19-23 *`, '47x38x20x9x36 19-23'],
    ['international', `${TWO_ROUTES} 1. 47x36 14-20 *`, '47x38x24x13x36 14-20'],
    ['international', `${TWO_ROUTES} 1. 47x24x36 *`, '47x38x24x13x36'],
    ['international', '1. 32-28 19-23 2. 31-27 *', '32-28 19-23 illegal-move'],
    ['international', '1. 32-28 19-', '32-28 truncated'],
    ['russian', '1. c3d4 f6-e5 2. d4:f6 *', 'c3-d4 f6-e5 d4xf6'],
    ['russian', '[FEN "W:W29:B4"] 1. a1-b2 *', 'a1-b2'],
    ['russian', '[FEN "W:Wb6:Bc7,f6"] 1. b:d8:h4 *', 'b6xd8xh4'],
    ['russian', '[FEN "W:Wа1:Bh8"] 1. А1-В2 *', 'a1-b2'],
    ['russian', '[FEN "W:WKc3,Kc5:Bh6"] 1. cb4 hg5 2. c5-d6 *', 'c3-b4 h6-g5 c5-d6'],
    ['russian', '[FEN "W:WKc3,Kc5:Bh6"] 1. cb4 *', 'c3-b4 ambiguous-route'],
    ['russian', '1. cd4 bd4 *', 'c3-d4 illegal-move'],
    ['russian', '1. cd4 фе5 *', 'c3-d4 illegal-move'],
    ['russian', '[Event "x"] 1. ab ba *', 'stray-text illegal-move'],
    ['international', '[Event "x"] 1. 32 28 2-0', 'illegal-move'],
    ['russian', '[Event "x"] 1. - *', 'stray-text'],
    ['english', '1. c3-d4 f6-e5 2. d4xf6 *', '11-15 22-18 15x22'],
    ['english', '[FEN "B:W14,23,32:B9"] 1. 9x18 18x27 2. 32x23 *', '9x18x27 32x23'],
  ])('reads %s: %s', (variant, text, expected) => {
    expect(played(text, variant)).toEqual([expected]);
  });

  it('warns of a capture that no later move decides', () => {
    expect(played(`${TWO_ROUTES} 1. 47x36 *`, 'international')).toEqual([expect.stringMatching(/36 ambiguous-route$/)]);
  });

  it('starts a game at moves after a result, and at a tag that the game has', () => {
    const text = '[Event "a"]\n[Site "x"]\n[Site "y"]\n1. 11-15 1-0 {Next} [Empty] 1. 9-13 * {The end}';
    expect(played(text, 'english')).toEqual(['', '11-15', '9-13']);
  });

  it('goes on from a set-up position after an illegal move', () => {
    const text = '1. 11-15 22-13 /FEN "B:W13:B1,15"/ 2. 15-19 *';
    expect(played(text, 'english')).toEqual(['11-15 15-19 illegal-move']);
    expect(read(text, 'english')[0]?.game.facts[2]).toEqual({ type: 'set-up', position: 'B:W13:B1,15' });
    expect(played(rewritten(text, 'english'))).toEqual(['11-15 15-19']);
  });

  it('gives the left number of an English result to Black', () => {
    const [match] = read('[GameType "21"] [White "Wanda"] [Black "Bea"] 1. 11-15 {[%clock W0:10:00 b0:09:30]} 2-0');
    expect(match).toMatchObject({ names: ['Bea', 'Wanda'], outcome: { winner: 0 } });
    expect(match?.game.annotations).toEqual({ 1: { clockMs: 570_000 } });
  });

  it.each([
    ['1. 11-15 *', 'english'],
    ['1. 32-28 *', 'international'],
    ['1. c3-d4 *', 'russian'],
    ['1. a3-a4 *', 'turkish'],
    ['[FEN "W:Wd4:Bc3,h8"] 1. d4-e5 *', 'czech'],
  ])('infers the variant of %s, and says so', (text, variant) => {
    expect(read(text, 'chess960')[0]?.game.findings).toMatchObject([{ severity: 'warning', params: { variant } }]);
  });

  it.each([
    ['[GameType "40"]', 'Frisian'],
    ['[GameType "99"]', '99'],
    ['[GameType "20"] [Variant "Antidraughts"]', 'Antidraughts'],
  ])('refuses %s by name', (tags, name) => {
    const [finding] = read(`${tags} 1. 32-28 *`, 'international')[0]!.game.findings;
    expect(finding).toMatchObject({ code: 'variant-not-played', params: { variant: expect.stringContaining(name) } });
  });
});

describe('writing PDN', () => {
  it.each([
    ['[Result "-/+"] *', { winner: 1, reason: 'forfeit' }],
    ['[Event "x"] 2-0 ff', { winner: 0, reason: 'forfeit' }],
    ['[Result "0-0"] *', { winner: null, reason: 'double-forfeit' }],
  ])('keeps the forfeit in %s', (text, outcome) => {
    expect(read(rewritten(text, 'international'))[0]?.outcome).toEqual(outcome);
  });

  it.each([
    [
      'english',
      '[Black "Bea"] 1. 11-15 22-18 2. 15-22 1-0',
      '[Black "Bea"]\n[Result "1-0"]\n[GameType "21,B,8,8,N1,0"]\n\n1. 11-15 22-18 2. 15x22 *',
    ],
    [
      'russian',
      '[FEN "W:Wb6:Bc7,f6"] b6xd8xh4 2-0',
      '[Result "1-0"]\n[GameType "25,W,8,8,A0,0"]\n[FEN "W:Wb6:Bc7,f6"]\n\n1. b6:h4 *',
    ],
    [
      'international',
      `${TWO_ROUTES} 47x24x36 1/2-1/2`,
      `[Result "1-1"]\n[GameType "20,W,10,10,N2,0"]\n${TWO_ROUTES}\n\n1. 47x38x24x13x36 *`,
    ],
    [
      'bashni',
      '[FEN "W:Wc3(b):Bd4(W)"] c3xe5 *',
      '[Result "*"]\n[Variant "bashni"]\n[FEN "W:Wc3(b):Bd4(W)"]\n\n1. c3xe5 *',
    ],
  ])('writes %s strictly', (variant, text, expected) => {
    expect(rewritten(text, variant)).toBe(`${expected}\n\n`);
  });
});
