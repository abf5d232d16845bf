/** What only a record can get wrong. A play or a double that breaks a rule is reported under the code of its refusal. */
export const BACKGAMMON_FINDINGS = {
  truncated: ['error', 'The file is truncated: it stops in the middle of an entry. Export or copy it again.'],
  'unreadable-text': [
    'error',
    '"{text}" cannot be read, so the rest of this game is left out. Correct it in the file.',
  ],
  'damaged-record': [
    'error',
    'Record {record} of the file is damaged, so the rest of this game is left out. Save the match again.',
  ],
  'too-many-plies': ['error', 'The game is longer than the limit of {limit} plies. The rest of it is left out.'],
  'nested-too-deep': ['error', 'Variations are nested deeper than the limit of {limit}. Save the game without them.'],
  'unsupported-variation': ['error', 'The game is {variation}. Only standard backgammon can be read.'],
  'missing-score': ['error', 'The line with both names and scores is missing. Add it under the Game line.'],
  'impossible-set-up': [
    'error',
    'The position or cube that is set up cannot occur, so the rest of this game is left out.',
  ],
  'opening-double': ['error', 'A game cannot open with {dice}: a tied opening roll is rolled again.'],
  'double-before-opening': ['error', 'Nobody may double before the opening roll.'],
  'automatic-double-in-match': ['error', 'The cube starts above 1, but match play has no automatic doubles.'],
  'out-of-turn': ['error', 'It is the other player’s turn. An entry is missing or stands in the wrong column.'],
  'double-unanswered': ['error', 'Play goes on although the double was neither taken nor dropped.'],
  'answer-without-double': ['error', 'There is no double to take or drop, so this entry is left out.'],
  'wrong-cube-value': ['error', 'The cube goes to {value} here, but the record says {written}.'],
  'illegal-play': ['error', 'No legal play of {dice} gives the position on record. The game goes on from it.'],
  'illegal-play-condoned': ['error', 'The play of {dice} was illegal, but was condoned. The game goes on from it.'],
  'play-after-end': ['error', 'The game is already over, so this entry and those after it are left out.'],
  'game-after-end': ['error', 'This game starts after the match was decided.'],
  'wrong-winner': ['error', 'The record gives the game to this player, but the other one won it.'],
  'wrong-points': ['error', 'The game is worth {points}, but the record says {written}.'],
  'wrong-running-score': ['error', 'The earlier games give this player {points}, but the record says {written}.'],

  'ignored-line': ['warning', '"{text}" is not part of the record and is skipped.'],
  'unclear-route': ['warning', 'The record does not say where the checker stops over. It is read as {move}.'],
  'set-up-position': ['warning', 'The position or the cube is set up here, not reached by play.'],
  'automatic-double-inferred': ['warning', 'The first double shows that the cube started at {value}.'],
  'points-capped': ['warning', 'The record cuts the last game to {written}. It is worth {points}.'],
  'jacoby-points': ['warning', 'The record says {written}, but under the Jacoby rule the game counts {points}.'],
  'match-conceded': ['warning', 'The win of {written} stands for a conceded match. The game counts {points}.'],
  'game-settled': ['warning', 'The players did not play the game out, and settled it for {points}.'],
  'starts-from-score': ['warning', 'The record starts at {score}. Any earlier games are not in it.'],
  'unfinished-game': ['warning', 'The game breaks off without a result.'],
  'unfinished-match': ['warning', 'The record ends before either player has reached {length}.'],
} as const;

export type FindingCode = keyof typeof BACKGAMMON_FINDINGS;
