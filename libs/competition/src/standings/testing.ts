import fc from 'fast-check';
import type { ByeKind, Colour, Crosstable, GameOutcome, RoundEntry } from '../crosstable';

const USUAL = { win: 1, draw: 0.5, loss: 0, pairingBye: 1 };
const BYES: Readonly<Record<string, ByeKind>> = { U: 'pairing', F: 'full', H: 'half', Z: 'zero' };
const OUTCOMES: Readonly<Record<string, GameOutcome>> = { '1': 'win', '=': 'draw', '0': 'loss' };

function entryOf(text: string): RoundEntry | null {
  const [first = '', opponent, result = ''] = text.split(':');
  const bye = BYES[first];
  if (opponent === undefined) return bye ? { type: 'bye', bye } : null;
  const colour: Colour = first === 'w' ? 'white' : 'black';
  if (result === '+' || result === '-')
    return { type: 'forfeit', opponent, colour, outcome: result === '+' ? 'win' : 'loss' };
  return { type: 'game', opponent, colour, outcome: OUTCOMES[result] ?? null };
}

/** Rounds are written as `w:ann:1`, `b:bob:?` while unfinished, a bye's letter, or `.` for none. Ratings fall from 2000 by 100. */
export function crosstableOf(rows: Readonly<Record<string, string>>, settings: Partial<Crosstable> = {}): Crosstable {
  const players = Object.entries(rows).map(([id, rounds], index) => ({
    id,
    rating: 2000 - 100 * index,
    rounds: rounds.split(' ').filter(Boolean).map(entryOf),
  }));
  return { system: 'swiss', scoring: USUAL, plannedRounds: players[0]?.rounds.length ?? 0, players, ...settings };
}

const results = fc.constantFrom('10', '01', '==', '+-', '-+', '--', '??');
const absences = fc.constantFrom('U', 'F', 'H', 'Z', '.');

/** A round with at least one game, as each player's entry. */
function rounds(ids: readonly string[]): fc.Arbitrary<string[]> {
  const each = { minLength: ids.length, maxLength: ids.length };
  return fc
    .tuple(fc.shuffledSubarray([...ids], { minLength: 2 }), fc.array(results, each), fc.array(absences, each))
    .map(([seated, boards, absent]) =>
      ids.map((id, index) => {
        const seat = seated.indexOf(id);
        const opponent = seat < 0 ? undefined : seated[seat ^ 1];
        return opponent ? `${'wb'[seat % 2]}:${opponent}:${boards[seat >> 1]?.[seat % 2]}` : (absent[index] ?? '.');
      }),
    );
}

/** Small events with every kind of round, rematches included. */
export const tables: fc.Arbitrary<Crosstable> = fc.integer({ min: 2, max: 9 }).chain((size) => {
  const ids = Array.from({ length: size }, (_, index) => String(index + 1));
  const settings = fc.record({
    system: fc.constantFrom('swiss', 'round-robin'),
    scoring: fc.constantFrom(
      USUAL,
      { win: 3, draw: 1, loss: 0, pairingBye: 1 },
      { win: 0.7, draw: 0.3, loss: 0.1, pairingBye: 0.7 },
    ),
  });
  return fc
    .tuple(fc.array(rounds(ids), { maxLength: 6 }), settings)
    .map(([played, chosen]) =>
      crosstableOf(
        Object.fromEntries(ids.map((id, index) => [id, played.map((round) => round[index]).join(' ')])),
        chosen,
      ),
    );
});
