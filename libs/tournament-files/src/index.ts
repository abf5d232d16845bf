export { alignGames, playersOfEvent, seatedFixtures, standInsOf, type EventGame } from './events/align';
export { contentOf, courseOf } from './events/course';
export {
  listedSetup,
  listResults,
  MOST_LISTED_GAMES,
  roundNumberOf,
  type ListedBye,
  type ListedRow,
} from './events/list-results';
export { outcomeFrom, playedMatch, resultBySeat } from './events/outcomes';
export { carriesOn, isSameEvent } from './events/same-event';
export { trfOf } from './trf/export';
export { dateOfRound, dayAtEdge, trfGames } from './trf/games';
export { misfitIn, type TrfNotes } from './trf/notes';
export { questionTrf, type TrfAnswers, type TrfQuestion } from './trf/questions';
export { replayTrf } from './trf/replay';
export { reviseTrf } from './trf/revise';
export { personOfRecord, teamTrfOf } from './trf/team-export';
export { ofEntrants, teamIdsIn } from './trf/team-ids';
export { replayTeams } from './trf/team-replay';
export { trfSetup } from './trf/set-up';
export type { IdOf, TrfSource } from './trf/source';
