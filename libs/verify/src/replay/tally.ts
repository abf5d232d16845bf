const NOTHING = {
  ratingLists: 0,
  /** Draws by rating that took the club's ratings of that moment, and those for which that was not shown. */
  seedings: 0,
  otherSeedings: 0,
  /** Publications that were worked out again, and those under earlier rules that now come out differently. */
  seasonLists: 0,
  olderSeasonLists: 0,
  categoryLists: 0,
  prizeLists: 0,
  /** By age, sex or club. */
  personalPrizes: 0,
  matches: 0,
  tournaments: 0,
  /** Made online. */
  moves: 0,
  /** Rolls and lots that were derived again. */
  draws: 0,
  unrevealedDraws: 0,
  lostDraws: 0,
  renewedSeeds: 0,
  /** Rolls with a link of each player, both released after the roll was asked for. */
  guardedRolls: 0,
  /** Rolls with a link that was released ahead, and none missing. */
  aheadRolls: 0,
  /** Rolls without the link of a player who had a chain. */
  unlinkedRolls: 0,
  /** Lots, and rolls in which a player had no chain. */
  seedOnlyDraws: 0,
  renewedChains: 0,
  clockReadings: 0,
  playedResults: 0,
  enteredResults: 0,
  reportedGames: 0,
  flaggedGames: 0,
  tournamentResults: 0,
  tournamentDraws: 0,
  pairedRounds: 0,
  /** Outside rounds: in arenas, ladders and play-offs, and for late entrants. */
  pairedGames: 0,
  /** Tournaments. */
  pairedInFiles: 0,
  unprovenPairings: 0,
  committedLots: 0,
  uncommittedLots: 0,
};

/** How much of each sort a replay has met. */
export type Tally = typeof NOTHING;

export function newTally(): Tally {
  return { ...NOTHING };
}
