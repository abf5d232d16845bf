import { SEVERITIES } from '../findings';
import type { Entry, EntryNotes, GameRecord, ProblemEntry } from '../record';
import { annotate, type Variation } from './annotate';
import { replayAnswer, replayAutomaticDoubles, replayDouble, takeSilently } from './cube-actions';
import { GameLog } from './game-log';
import { replayRoll, replaySetUp } from './plays';

type Action = Exclude<Entry, ProblemEntry>;

/** Turns a game's entries into facts. An entry that breaks a rule is flagged, and still recorded. */
export function replayEntries(log: GameLog, game: GameRecord): void {
  replayAutomaticDoubles(log, game);
  if (game.comment) log.annotations[0] = { comment: game.comment };
  const actions = game.entries.filter((entry) => entry.type !== 'problem');
  let done = 0;
  for (const [index, entry] of game.entries.entries()) {
    if (entry.type === 'problem') reportProblem(log, entry);
    else if (log.lost) continue;
    else if (!log.isOver) replayNoted(log, entry, actions[++done], game.notes.get(index));
    else if (entry.type !== 'roll' || entry.moves?.length) log.giveUp(entry, 'play-after-end');
  }
}

function replayNoted(log: GameLog, entry: Action, next: Action | undefined, notes?: EntryNotes, main = log): void {
  const [before, at] = [log.state, log.facts.length];
  replayAction(log, entry, next);
  if (!notes) return;
  const lines = notes.variations.map((variation) => replayVariation(new GameLog(before), variation, main));
  annotate(
    log,
    at,
    notes,
    lines.filter(({ length }) => length > 0),
  );
}

/** As far as it keeps to the rules. What is wrong with it is only a warning in the `main` line's log. */
function replayVariation(log: GameLog, { entries, notes, comment }: GameRecord, main: GameLog): Variation {
  let sound = 0;
  for (const [index, entry] of entries.entries()) {
    const next = entries[index + 1];
    const isMove = entry.type !== 'problem' && entry.type !== 'set-up' && !log.isOver;
    if (isMove) replayNoted(log, entry, next?.type === 'problem' ? undefined : next, notes.get(index), main);
    if (!isMove || log.findings.some(({ severity }) => severity === 'error')) {
      main.note({ ...entry, row: 0, seat: null }, 'broken-variation');
      break;
    }
    sound = log.facts.length;
  }
  return log.facts
    .slice(0, sound)
    .map((fact, at) => ({ ...(at === 0 && comment && { preface: comment }), ...log.annotations[at], fact }))
    .filter(({ fact }) => fact.type !== 'game-ended');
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
