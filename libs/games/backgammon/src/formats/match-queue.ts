import { MOST_GAMES_A_MATCH, type GameRecord, type MatchRecord } from './record';
import { replayMatch, type ReadBackgammon } from './replay/match';

/** Gathers a file's games into matches, and judges each match once the next one begins or the file ends. */
export class MatchQueue {
  private open: MatchRecord | null = null;
  private whole: ReadBackgammon[] = [];
  private gamesBefore = 0;

  get current(): MatchRecord | null {
    return this.open;
  }

  begin(heading: Omit<MatchRecord, 'games'>, first: GameRecord): void {
    this.close();
    this.open = { ...heading, games: [first] };
  }

  add(game: GameRecord): void {
    if (this.open?.games.length === MOST_GAMES_A_MATCH) this.begin(this.open, game);
    else this.open?.games.push(game);
  }

  close(): void {
    if (!this.open) return;
    this.whole.push(replayMatch(this.open, this.gamesBefore));
    this.gamesBefore += this.open.games.length;
    this.open = null;
  }

  take(): ReadBackgammon[] {
    const { whole } = this;
    this.whole = [];
    return whole;
  }
}
