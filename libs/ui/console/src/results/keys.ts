import type { Board } from '@scorebook/ui-fixtures';
import { usePageKeys } from '@scorebook/ui-kit';
import type { Outcome } from '@scorebook/ui-results';

export type ResultCommand = 'first' | 'second' | 'draw' | 'firstByForfeit' | 'secondByForfeit' | 'doubleForfeit';

export type Command = ResultCommand | 'undo' | 'open' | 'up' | 'down';

const COMMANDS: Readonly<Record<string, Command>> = {
  '1': 'first',
  '0': 'second',
  '=': 'draw',
  '5': 'draw',
  '+': 'firstByForfeit',
  '-': 'secondByForfeit',
  f: 'doubleForfeit',
  u: 'undo',
  enter: 'open',
  arrowup: 'up',
  arrowdown: 'down',
};

export function outcomeFor(command: ResultCommand, { players: [first, second] }: Board): Outcome {
  return {
    first: { winner: first, forfeit: false },
    second: { winner: second, forfeit: false },
    draw: { winner: null, forfeit: false },
    firstByForfeit: { winner: first, forfeit: true },
    secondByForfeit: { winner: second, forfeit: true },
    doubleForfeit: { winner: null, forfeit: true },
  }[command];
}

function commandOf(event: KeyboardEvent): Command | undefined {
  const command = COMMANDS[event.key.toLowerCase()];
  const within = (selector: string): boolean => event.target instanceof Element && !!event.target.closest(selector);
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return undefined;
  if (within('input:not([type=radio]), select, textarea')) return undefined;
  if (command === 'open' && within('a, summary, button:not([data-board])')) return undefined;
  // A key that is held down would give every board the same result.
  return event.repeat && command !== 'up' && command !== 'down' ? undefined : command;
}

/** Listens on the whole page, so that the arbiter need not click anywhere before typing. */
export function useResultKeys(run: (command: Command) => void): void {
  usePageKeys((event) => {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    // Otherwise Enter would press whichever button was used last, and not open the board.
    if (event.target instanceof HTMLElement && !event.target.matches('[data-board]')) event.target.blur();
    run(command);
  });
}
