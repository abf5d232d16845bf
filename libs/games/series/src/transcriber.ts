import { ok, type Result, type Transcriber } from '@scorebook/games-core';
import { endedBy, gameEnded } from './advance';
import type { SeriesFact } from './model';
import { seatOfSide, seatOnTurn, type SeriesState } from './state';
import type { TurnRules } from './turn-rules';

/** Another language's way of writing moves. */
export interface Notation<Play> {
  /** As `TurnRules.judge`. */
  judge(play: Play, text: string): Result<string>;
  spell(move: string): string;
}

const ENGLISH = 'en';

/** What is left of a move without the signs that people skip or mix up. */
function keyOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/^0(?=-?0|-?$)[-0]*/, (castling) => castling.replaceAll('0', 'o'))
    .replace(/[+#=!?]/g, '')
    .replace(/[-–x×:\s]+/g, '-');
}

/** The keys under which a move is found. Typed separators count, since 1-12 is not 11-2. */
function keysOf(move: string, typed: string): string[] {
  // A capital is a piece for certain, so Bxc3 never becomes bxc3.
  if (/^[A-Z][a-hx]/.test(typed) && move[0] !== typed[0]) return [];
  const key = keyOf(move);
  return [key, key.replaceAll('-', '')];
}

export function seriesTranscriber<Play>(
  rules: TurnRules<Play>,
  notations: Readonly<Record<string, Notation<Play>>>,
): Transcriber<SeriesState<Play>, SeriesFact> {
  const spell = (move: string, notation: string): string => notations[notation]?.spell(move) ?? move;
  const writer = (state: SeriesState<Play>): 0 | 1 => seatOnTurn(rules, state) ?? state.first;

  function matching(play: Play, typed: string, notation: string, fits: (key: string) => boolean): string[] {
    const moves = rules.legalMoves(play).map(({ move }) => move);
    return moves.filter((move) => keysOf(spell(move, notation), typed).some(fits));
  }

  function judge(play: Play, text: string, notation: string): Result<string> {
    const judged = (notations[notation] ?? rules).judge(play, text);
    // Only unreadable text is matched loosely. A move that is readable but illegal is refused as it is.
    if (judged.ok || !judged.refusal.code.startsWith('unreadable')) return judged;
    const [only, rival] = matching(play, text, notation, (key) => key === keyOf(text));
    return only && !rival ? ok(only) : judged;
  }

  function canonical({ settings }: SeriesState<Play>, position: string): Result<string> {
    const begun = rules.begin(settings.variant, position, settings.options);
    return begun.ok ? ok(rules.position(begun.value)) : begun;
  }

  return {
    notations: [ENGLISH, ...Object.keys(notations)],
    needsOpener: false,
    open(state, given) {
      const position = given === null ? ok(state.settings.position) : canonical(state, given);
      if (!position.ok) return position;
      const first = state.game % 2 === 0 ? 0 : 1;
      return ok([{ type: 'game-started', game: state.game + 1, first, position: position.value }]);
    },
    setUp(state, given) {
      const position = canonical(state, given);
      return position.ok ? ok([{ type: 'set-up', position: position.value }]) : position;
    },
    read(state, text, { notation }) {
      const move = judge(state.line.end, text, notation);
      if (!move.ok) return { facts: [], fault: move.refusal };
      return { facts: [{ type: 'moved', seat: writer(state), move: move.value }], usual: move.value };
    },
    complete({ line: { end } }, typed, { notation }) {
      if (typed === '') return [];
      const whole = judge(end, typed, notation);
      const begun = matching(end, typed, notation, (key) => key.startsWith(keyOf(typed))).sort();
      return whole.ok ? [whole.value, ...begun.filter((move) => move !== whole.value)] : begun;
    },
    spell,
    writer,
    leftColumn: (state) => seatOfSide(state, 0),
    isMidTurn: () => false,
    // Players at a table may go on past a draw by rule, so only the last position is judged.
    conclude(state) {
      const ending = rules.ending(state.line.end);
      return ending ? [endedBy(state, ending)] : [];
    },
    endings: () => ([0, null, 1] as const).map((winner) => [gameEnded(winner, 'recorded')]),
  };
}
