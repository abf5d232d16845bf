export { arena } from './arena';
export { arenaEnd, arenaProgress } from './progress';
export { gamesUnderWay, queueOf } from './queue';
export { refuseArena } from './refusals';
export type { ArenaRules } from './rules';
export { isOnStreak } from './score';
export { sheetsOf, type SheetLine } from './sheets';
export { LAST_PAIRING_MS, nextWave, patienceMs } from './waves';
