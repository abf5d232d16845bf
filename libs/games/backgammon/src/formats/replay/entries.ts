import { SEVERITIES } from '../findings';
import type { Entry, GameRecord, ProblemEntry } from '../record';
import { replayAnswer, replayAutomaticDoubles, replayDouble, takeSilently } from './cube-actions';
import type { GameLog } from './game-log';
import { replayRoll, replaySetUp } from './plays';

type Action = Exclude<Entry, ProblemEntry>;

/** Turns a game's entries into facts. An entry that breaks a rule is flagged, and still recorded. */
export function replayEntries(log: GameLog, game: GameRecord): void {
  replayAutomaticDoubles(log, game);
  const actions = game.entries.filter((entry) => entry.type !== 'problem');
  let done = 0;
  for (const entry of game.entries) {
    if (entry.type === 'problem') reportProblem(log, entry);
    else if (log.lost) continue;
    else if (!log.isOver) replayAction(log, entry, actions[++done]);
    else if (entry.type !== 'roll' || entry.moves?.length) log.giveUp(entry, 'play-after-end');
  }
}

function reportProblem(log: GameLog, entry: ProblemEntry): void {
  const { code, params } = entry;
  if (entry.cut) log.giveUp(entry, 'truncated');
  else if (SEVERITIES[code] === 'warning' || code === 'missing-score') log.note(entry, code, params);
  else log.giveUp(entry, code, params);
}

function replayAction(log: GameLog, entry: Action, next: Action | undefined): void {
  switch (entry.type) {
    case 'roll':
      return replayRoll(log, entry, next);
    case 'double':
      replayDouble(log, entry);
      if (entry.impliesTake && !log.lost && (!next || next.type === 'roll')) takeSilently(log);
      return;
    case 'take':
    case 'drop':
      return replayAnswer(log, entry);
    case 'set-up':
      return replaySetUp(log, entry, next?.seat ?? null);
  }
}
