import { Wording } from '@scorebook/messages';
import { chess } from '../chess';
import { readPgn, verdicts } from '../testing/pgn';

const ENGLISH = '1. Nf3 d5 2. e4 (2. Nc3 Bg4 3. Rb1) dxe4 3. Bc4 exf3 4. Kf1 fxg2+ 5. Ke2 g1=Q 6. Rxg1 Qxd2+ 0-1';

function inLetters(letters: string): string {
  return ENGLISH.replace(/[KQRBN]/g, (letter) => letters.charAt('KQRBN'.indexOf(letter)));
}

let english: Wording;
beforeAll(async () => void (english = await Wording.load('en', chess.messages)));

function read(text: string, wording = english) {
  const { facts, annotations, findings } = readPgn(text)[0]!.games[0]!;
  const moves = facts.flatMap((fact) => (fact.type === 'moved' ? fact.move : [])).join(' ');
  return { moves, annotations, findings: findings.map((finding) => wording.word(finding)) };
}

describe('piece letters in PGN', () => {
  it.each([
    ['German', 'KDTLS', 'német'],
    ['Hungarian', 'KVBFH', 'magyar'],
    ['Dutch', 'KDTLP', 'holland'],
    ['French', 'RDTFC', 'francia'],
    ['Spanish or Italian', 'RDTAC', 'spanyol vagy olasz'],
  ])('reads %s, with promotions and variations, and says so', async (language, letters, hungarian) => {
    const findings = [{ severity: 'warning', params: { language }, message: expect.stringContaining(hungarian) }];
    expect(verdicts(ENGLISH)).toEqual(['12']);
    expect(read(inLetters(letters), await Wording.load('hu', chess.messages))).toMatchObject({
      ...read(ENGLISH),
      findings,
    });
  });

  it.each([
    ['1. e4 e5 2. Pf3 Pc6 3. d4 d6 *', 'e4 e5 Nf3 Nc6 d4 d6', 'Dutch'],
    ['1. e4 e5 2. Cf3 d5 3. c3 d4 4. Cxd4 *', 'e4 e5 Nf3 d5 c3 d4 Nxd4', 'French, Spanish or Italian'],
    ['1. e4 e5 2. Re2 *', 'e4 e5 Ke2', 'French, Spanish or Italian'],
    ['1. a4 a5 2. Ba3 *', 'a4 a5 Ra3', 'Hungarian'],
    ['1. e4 (1. Sf3) e5 *', 'e4 e5', 'German'],
    ['[FEN "7k/P7/8/8/8/8/8/K7 w - -"] 1. a8(D)+ *', 'a8=Q+', 'German, Dutch, French, Spanish or Italian'],
    ['[FEN "7k/P7/8/8/8/8/8/K6N w - -"] 1. Sf2 Kh7 2. a8=Q *', 'Nf2 Kh7 a8=Q', 'German'],
  ])('reads %s as %s', (text, moves, language) => {
    expect(read(text)).toMatchObject({ moves, findings: [{ code: 'piece-letters', params: { language } }] });
  });

  it('warns where English and another language make different legal games', () => {
    const study = '[FEN "4k3/8/8/8/8/8/8/R3K3 w - -"] 1. Rd1';
    const findings = [{ code: 'piece-letters-unclear', message: expect.stringContaining('French') }];
    expect(read(`${study} *`)).toMatchObject({ moves: 'Rd1', findings });
    expect(read(`${study} (1. Kf1) *`)).toMatchObject({ moves: 'Rd1', findings: [] });
    expect(read(`${study} (1. Ta2) *`).moves).toBe('Kd1');
    expect(read(`${study.replace('Rd1', 'Ra7')} (1. Ta2) *`).moves).toBe('Ra7');
  });

  it.each([
    ['1. Nf3 d5 2. c3 d4 3. Cxd4 *', '4 illegal-move'],
    ['1. Nf3 Pe5 *', '1 illegal-move'],
    ['1. e4 d5 2. Exd5 *', '2 illegal-move'],
    ['1. Sf3 Sf6 2. Xc3 *', '2 illegal-move piece-letters'],
    ['1. E4 G8F6 *', '2'],
    ['1. е4 с5 *', '2'],
    ['1. e4 Кf6 *', '1 illegal-move'],
    ['1. e4 e5 2. Сe2 *', '2 illegal-move'],
    ['[Event "By post"] 1. 5254 5755 *', '0 illegal-move'],
  ])('never takes a capital for a pawn, nor skips a move: %s', (text, verdict) => {
    expect(verdicts(text)).toEqual([verdict]);
  });
});
