const KEY = 'scorebook.seat';

/** The unfinished match that was last played in this browser. */
export interface KeptSeat {
  readonly match: string;
  readonly player: string;
  /** The player was signed out at the board, and has not been back. */
  readonly interrupted?: boolean;
}

/** For a browser that blocks storage. */
let inPage: KeptSeat | null = null;

export function keptSeat(): KeptSeat | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  } catch {
    return inPage;
  }
}

export function keepSeat(seat: KeptSeat | null): void {
  try {
    if (seat) localStorage.setItem(KEY, JSON.stringify(seat));
    else localStorage.removeItem(KEY);
  } catch {
    inPage = seat;
  }
}
