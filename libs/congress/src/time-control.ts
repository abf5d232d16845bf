export interface Period {
  /** Null for the rest of the game. */
  readonly moves: number | null;
  readonly seconds: number;
  readonly increment: number;
}

/** Of a time control as record 222 of a TRF has it, such as `40/6000+30:900+30`. */
export function periodsOf(timeControl: string): Period[] {
  return timeControl.split(':').map((period) => {
    const [, moves, seconds, increment = 0] = /^(?:(\d+)\/)?(\d+)(?:\+(\d+))?$/.exec(period) ?? [];
    return { moves: moves ? Number(moves) : null, seconds: Number(seconds), increment: Number(increment) };
  });
}

export function timeControlOf(periods: readonly Period[]): string {
  return periods
    .map(({ moves, seconds, increment }) => `${moves ? `${moves}/` : ''}${seconds}${increment ? `+${increment}` : ''}`)
    .join(':');
}
