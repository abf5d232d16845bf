export type { Address, Call, QueryOf } from './http/calls';
export { apiUrl, ping, read, readFile, write, writeMinimal, writeStreaming } from './http/client';
export { isOutage, isRefusal, isTransient, Refused, unreachable, Unreachable } from './http/errors';
export { randomHex } from './http/random-hex';
export { setRequestLanguage } from './http/transport';
export { checkSize, FileTooLarge, reportIn, UPLOAD_LIMIT_MB } from './http/upload';
export { ConnectionContext } from './live/connection';
export type { ConnectionState } from './live/live-feed';
export { paceOf, quietTimeOfHistory, type Pace } from './live/pace';
export { reportSilence } from './live/silence';
export { useStreamEvents, type StreamListener } from './live/stream-events';
export { useLiveUpdates } from './live/use-live-updates';
export { useNow, useServerOffset, useServerTime, type ServerTime } from './live/use-server-time';
export { queriesOf, routeKey, routeQuery, usePages, type TypedQuery } from './queries/queries';
export { createQueryClient } from './queries/query-client';
export { useIsOver, useRecovery } from './queries/recovery';
export { ALL_PLAY, following, matchTopics, standingsTopics, tournamentTopics, type Topic } from './queries/topics';
export { useWrite, type Write } from './queries/use-write';
export { viewQuery } from './queries/views';
export { useCheckpoint } from './resources/checkpoint';
export { useCongress, useCongressEntries, useCongresses, useSections } from './resources/congresses';
export { closeRequest, setRegistration, useJoinRequests } from './resources/hall';
export { isOnLoopback, useAddressChoices, useHallAddress } from './resources/hall-address';
export { matchQuery, received, useMatch, useMatches, type ReceivedMatch } from './resources/matches';
export { searchMembers, useNamesakes, useRoster } from './resources/members';
export { usePeople, usePerson } from './resources/people';
export { useMemberRatings, whileUpdating } from './resources/ratings';
export { hasRole, SessionContext, sessionQuery, useHasRole, useSession } from './resources/session';
export {
  prizesQuery,
  publishRound,
  showTournament,
  standingsQuery,
  tournamentQuery,
  useCrosstable,
  useEdition,
  useExplanations,
  useHistory,
  usePrizes,
  useStandings,
  useTournament,
  useTournaments,
  type AsOf,
} from './resources/tournaments';
