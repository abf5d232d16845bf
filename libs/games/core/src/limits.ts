export const LIMITS = {
  jsonBytes: 1024 * 1024,
  uploadBytes: 50 * 1024 * 1024,
  pliesPerGame: 10_000,
  variationDepth: 100,
  tournamentPlayers: 2_000,
  roundRobinPlayers: 100,
  teams: 250,
  teamBoards: 40,
  squadPlayers: 200,
  swissRounds: 50,
  nameLength: 200,
  noteLength: 5_000,
} as const;
