export {
  apiUrl,
  isPassing,
  isRefusal,
  ping,
  read,
  Refused,
  setRequestLanguage,
  unreachable,
  Unreachable,
  write,
} from './http/http';
export { createQueryClient } from './http/query-client';
export { withQuery, type Query } from './http/query-string';
export { randomHex } from './http/random-hex';
export { checkSize, FileTooLarge, UPLOAD_LIMIT_MB } from './http/upload';
export { useWrite, type Write } from './http/use-write';
export { ConnectionContext } from './live/connection';
export type { ConnectionState } from './live/live-feed';
export { reportSilence } from './live/silence';
export { useLiveUpdates } from './live/use-live-updates';
export { useNow, useServerTime, type ServerTime } from './live/use-server-time';
export { useCheckpoint } from './resources/audit';
export { entryPath, makeDraft, publishRound, saveDraft, useDraft, usePreview } from './resources/console';
export {
  askArbiter,
  cancelRegistration,
  closeRequest,
  setRegistration,
  useCardHolders,
  useJoinRequests,
  useOwnTournaments,
} from './resources/hall';
export {
  decideDoubles,
  sendFile,
  undoImport,
  useDoubles,
  usePastImports,
  type ReadingOptions,
} from './resources/imports';
export {
  matchKey,
  matchPath,
  received,
  useClubTable,
  useLastEndedGame,
  useMatch,
  useMatches,
  useRematch,
  useReplay,
  type ReceivedMatch,
} from './resources/matches';
export { searchMembers, sendRoster, useRoster, type RosterOptions } from './resources/members';
export { useBackups, useClubStatus } from './resources/operations';
export { usePeople, usePerson } from './resources/people';
export { savePrizes, usePrizes } from './resources/prizes';
export {
  poolPath,
  useLeaderboard,
  useMatchRatings,
  useMemberRatings,
  usePlayerResults,
  useRatingHistory,
  useRatingLists,
} from './resources/ratings';
export { resultPath, useWaitingResults } from './resources/results';
export { requestReview, useReview } from './resources/reviews';
export {
  seasonPath,
  usePlacesByRound,
  useSeason,
  useSeasonList,
  useSeasonPlaces,
  useSeasons,
  type ListChoice,
} from './resources/seasons';
export { hasRole, SessionContext, useHasRole, useSession, useSessionQuery } from './resources/session';
export { readSheet, sheetPath, useMatchSheet, useReading, type Reading } from './resources/sheets';
export {
  fixturePath,
  tournamentPath,
  useCrosstable,
  useExplanations,
  useFixtureAfterDraw,
  useHistory,
  useStandings,
  useTournament,
  useTournaments,
  useWorkings,
  type AsOf,
} from './resources/tournaments';
export { useLoggedEvent, useMatchAudit, useMatchDice, useRollCounts, useTrail } from './resources/trail';
