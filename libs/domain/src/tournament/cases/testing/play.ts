import { changeEntry, publish, result, setUp, type Rules } from './commands';
import type { Step, Story } from './story';

// Shorthand for the common runs of commands.

function inTurn(...steps: Step[]): Step {
  return (story) => steps.reduce((earlier, step) => step(earlier), story);
}

function openGameOf({ open }: Story, player: string) {
  const game = open.find(({ players }) => players.includes(player));
  if (!game) throw new Error(`${player} has no open game`);
  return game.id;
}

/** Sets up a tournament and publishes its first round. */
export const start = (format: string, size: number, rules?: Rules) => inTurn(setUp(format, size, rules), publish());

export function win(winner: string): Step {
  return (story) => result(openGameOf(story, winner), { winner })(story);
}

export function winByForfeit(winner: string): Step {
  return (story) => result(openGameOf(story, winner), { type: 'forfeit', winner })(story);
}

export const draw = (id: string) => result(id, { winner: null });

export const bothForfeit = (id: string) => result(id, { type: 'double-forfeit', winner: null });

export const withdraw = (player: string) => changeEntry(player, { status: 'withdrawn' });

export const bringBack = (player: string) => changeEntry(player, { status: 'active' });

export const disqualify = (player: string) => changeEntry(player, { status: 'disqualified', reason: 'Engine' });

/** The better seed wins each game that is open now. */
export function seedsWin(): Step {
  return (story) => {
    const betterSeed = (players: readonly unknown[]) => story.players.find((player) => players.includes(player))!;
    return inTurn(...story.open.map(({ id, players }) => result(id, { winner: betterSeed(players) })))(story);
  };
}

export function allDraw(): Step {
  return (story) => inTurn(...story.openIds.map(draw))(story);
}

/** The better seeds win, and the next round is published. */
export const nextRound = () => inTurn(seedsWin(), publish());

/** The better seeds win every game that is left. */
export function playOut(): Step {
  return (story) => {
    while (story.status !== 'finished') story = (story.open.length > 0 ? seedsWin() : publish())(story);
    return story;
  };
}
