import type { Chance, Game, Result, SettingsRequest } from '@scorebook/games-core';
import { createTranslator, type AbstractIntlMessages } from 'next-intl';
import type { Line } from '../../shared/table/line';

const FIRST_LOT: Chance = { dice: () => [1, 2], lot: () => 0 };

function accepted<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}

/** The live view that the real rules give after these moves. */
export function viewAfter<View>(game: Game, request: SettingsRequest, ...moves: string[]): View {
  const settle = (state: unknown): unknown => {
    const facts = game.advance(state, FIRST_LOT);
    return facts.length === 0 ? state : settle(facts.reduce(game.evolve, state));
  };
  const play = (state: unknown, move: string): unknown =>
    settle(
      accepted(game.decide(state, game.toAct(state)!, { type: 'move', move }, FIRST_LOT)).reduce(game.evolve, state),
    );
  return game.view(moves.reduce(play, settle(game.start(accepted(game.settings(request))))), true) as View;
}

export function speaker(messages: AbstractIntlMessages): (line: Line | null) => string | null {
  const translate = createTranslator({ locale: 'en', messages }) as (key: string, values: Line['values']) => string;
  return (line) => line && translate(line.key, line.values);
}
