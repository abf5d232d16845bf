/** How well the computer plays, from the weakest. */
export const LEVELS = [1, 2, 3, 4] as const;
export type Level = (typeof LEVELS)[number];

/** Each level is a player of its own, who is neither a member nor a guest. */
export function computerId(level: Level): string {
  return `computer-${level}`;
}

const BY_ID: ReadonlyMap<string, Level> = new Map(LEVELS.map((level) => [computerId(level), level]));

/** Undefined for any player but the computer. */
export function levelOf(player: string): Level | undefined {
  return BY_ID.get(player);
}

export function isPractice({ players }: { readonly players: readonly string[] }): boolean {
  return players.some(levelOf);
}
