import { ok, otherSeat, type Seat } from '@scorebook/games-core';
import type { SeriesFact, SeriesSettings, TurnRules } from '@scorebook/series';
import type { Colour, PositionReader, Turn } from './reader';

interface Spelling {
  /** A FEN without what differs between two ways to the same position. */
  bare(fen: string): string;
  turn(fen: string): Colour;
}

/** These have a frame in a replay. */
const STEPS: ReadonlySet<SeriesFact['type']> = new Set([
  'moved',
  'opening-drawn',
  'set-up',
  'draw-offered',
  'draw-declined',
]);

/** For chess and draughts. */
export function seriesReader<Play>(rules: TurnRules<Play>, { bare, turn }: Spelling): PositionReader {
  function* turnsOf({ variant, options }: SeriesSettings, facts: readonly SeriesFact[]): Generator<Turn> {
    let first: Seat = 0;
    let step = 0;
    let play: Play | undefined;
    const turnAt = (at: Play, move: string): Turn => ({
      position: bare(rules.position(at)),
      seat: rules.sideToMove(at) === 0 ? first : otherSeat(first),
      step,
      move,
    });
    for (const fact of facts) {
      if (fact.type === 'game-started') first = fact.first;
      if (fact.type === 'game-started' || fact.type === 'set-up') {
        const begun = rules.begin(variant, fact.position, options);
        if (!begun.ok) throw new Error(`A recorded position cannot be set up: ${begun.refusal.code}`);
        play = begun.value;
      } else if (fact.type === 'moved' && play !== undefined) {
        yield turnAt(play, fact.move);
        play = rules.apply(play, fact.move);
      }
      if (STEPS.has(fact.type)) step++;
    }
    if (play !== undefined) yield turnAt(play, '');
  }

  return {
    turnsOf: (settings, facts) => turnsOf(settings as SeriesSettings, facts as readonly SeriesFact[]),
    ask(variant, { position }) {
      const play = rules.begin(variant, position ?? null, {});
      if (!play.ok) return play;
      const fen = rules.position(play.value);
      return ok({
        position: bare(fen),
        turn: turn(fen),
        read(text) {
          const judged = rules.judge(play.value, text);
          return judged.ok ? { move: judged.value } : null;
        },
      });
    },
  };
}
