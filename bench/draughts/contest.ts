import { draughtsRules, type DraughtsPlay } from '@scorebook/draughts';
import type { Player } from './player';

export interface Thinking {
  milliseconds: number;
  moves: number;
}

/** Two players' games, refereed by the rules that judge a club's matches. Player 0 is ours. */
export class Contest {
  readonly results = { won: 0, drawn: 0, lost: 0 };
  readonly thinking: readonly [Thinking, Thinking] = [
    { milliseconds: 0, moves: 0 },
    { milliseconds: 0, moves: 0 },
  ];

  constructor(private readonly variant: string) {}

  /** Each opening twice, with the colours exchanged. */
  async playAll(openings: readonly (readonly string[])[], players: readonly [Player, Player]): Promise<void> {
    for (const opening of openings) {
      for (const ourSide of [0, 1]) {
        const winner = await this.play(opening, ourSide, players);
        this.results[winner === null ? 'drawn' : winner === ourSide ? 'won' : 'lost']++;
      }
    }
  }

  /** Our share of the points, and the half-width of its 95% interval, in per cent. */
  score(): { percent: number; margin: number } {
    const { won, drawn, lost } = this.results;
    const games = won + drawn + lost;
    const mean = (won + drawn / 2) / games;
    const variance = (won + drawn / 4) / games - mean ** 2;
    return { percent: 100 * mean, margin: 196 * Math.sqrt(variance / games) };
  }

  /** To the end, with nothing adjudicated. Gives the side that won. */
  private async play(
    opening: readonly string[],
    ourSide: number,
    players: readonly [Player, Player],
  ): Promise<number | null> {
    const { variant } = this;
    const start = draughtsRules.begin(variant, null, {});
    if (!start.ok) throw new Error(`There is no variant ${variant}.`);
    let play: DraughtsPlay = start.value;
    const moves: string[] = [];
    const positions: string[] = [];
    for (let since = 0; ;) {
      const ending = draughtsRules.ending(play);
      if (ending) return ending.winner;
      if (!play.past && play.counts.every((count) => !count?.plies)) since = moves.length;
      const position = draughtsRules.position(play);
      positions.push(position);
      const legal = draughtsRules.moves({ variant, position });
      const choices = legal.ok ? legal.value : [];
      let move = opening[moves.length] ?? (choices.length === 1 ? choices[0]?.move : undefined);
      if (move === undefined) {
        const seat = draughtsRules.sideToMove(play) === ourSide ? 0 : 1;
        const reply = await players[seat]({ variant, moves, positions, choices, since });
        this.thinking[seat].milliseconds += reply.milliseconds;
        this.thinking[seat].moves++;
        move = reply.move;
        if (!choices.some((choice) => choice.move === move)) throw new Error(`${move} is illegal in ${position}.`);
      }
      moves.push(move);
      play = draughtsRules.apply(play, move);
    }
  }
}
