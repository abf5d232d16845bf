export { setPlaying } from './join';
export { matchesToWatch, noShowsIn, resumeAfterOutage, type Watch } from './no-shows';
export { tickArena } from './tick';
