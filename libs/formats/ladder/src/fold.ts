import { isGone, type Fold, type Stage } from '@scorebook/formats-core';
import { involves, type Book, type Challenge, type Change } from './book';
import type { LadderEvent } from './events';
import { termsOf, type LadderRules } from './rules';

function withStep(book: Book, change: Change, day: string): Book {
  const number = book.stepsTaken + 1;
  return { ...book, stepsTaken: number, steps: [...book.steps, { ...change, number, day }] };
}

function without(book: Book, ends: (challenge: Challenge) => boolean): Book {
  return { ...book, open: book.open.filter((challenge) => !ends(challenge)) };
}

function changed(book: Book, which: (challenge: Challenge) => boolean, change: Partial<Challenge>): Book {
  return { ...book, open: book.open.map((each) => (which(each) ? { ...each, ...change } : each)) };
}

function decided(book: Book, challenge: Challenge | undefined, game: string | null, day: string): Book {
  if (!challenge) return book;
  const rest = without(book, (each) => each === challenge);
  return game === null ? rest : withStep(rest, { type: 'game', game, challenge: { ...challenge, game } }, day);
}

function reopened(book: Book, game: string, day: string): Book {
  const step = book.steps.find((each) => each.type === 'game' && each.game === game);
  if (step?.type !== 'game') return book;
  const open = [...book.open, { ...step.challenge, reopenedOn: day }];
  return { ...book, open, steps: book.steps.filter((each) => each !== step) };
}

function isOnLadder({ start, steps }: Book, player: string): boolean {
  const last = steps.findLast((step) => (step.type === 'joined' || step.type === 'left') && step.player === player);
  return last ? last.type === 'joined' : start.order.includes(player);
}

/** Neither a new span for idleness nor a ladder that runs again reaches back. */
function runningOn(book: Book, { closed, rules }: Stage<LadderRules>, day: string): Book {
  const { idleDays } = termsOf(rules);
  if (closed || (book.runsSince !== null && idleDays === book.idleDays)) return book;
  return { ...book, runsSince: book.runsSince ?? day, idleDays, idleThrough: day };
}

export const ladderFold: Fold<LadderRules, Book, LadderEvent> = {
  start: ({ entrants, rules }, { day }) => ({
    start: { order: entrants, day },
    steps: [],
    stepsTaken: 0,
    open: [],
    challengesMade: 0,
    idleDays: termsOf(rules).idleDays,
    idleThrough: day,
    runsSince: day,
  }),

  evolve(book, { type, data }, stage, { at, day }) {
    switch (type) {
      case 'tournament.challenge-made': {
        const { challenge: number, player: challenger, opponent: defender, deadline: lastDay } = data;
        const open = [...book.open, { number, challenger, defender, madeAt: at, lastDay, game: null }];
        return { ...book, open, challengesMade: number };
      }
      case 'tournament.challenge-accepted':
        return changed(book, ({ number }) => number === data.challenge, { game: data.game });
      case 'tournament.challenge-closed': {
        const challenge = book.open.find(({ number }) => number === data.challenge);
        return decided(book, challenge, data.game, data.day);
      }
      case 'tournament.deadline-set':
        return changed(book, ({ game }) => game === data.fixture, { lastDay: data.deadline, reopenedOn: undefined });
      case 'tournament.result-recorded': {
        const challenge = book.open.find(({ game }) => game === data.fixture);
        return decided(book, challenge, data.fixture, day);
      }
      case 'tournament.result-undone':
        return stage.fixtureOf(data.fixture)?.result ? book : reopened(book, data.fixture, day);
      case 'tournament.fixture-removed':
        return without(book, ({ game }) => game === data.fixture);

      case 'tournament.rungs-dropped':
        return withStep(book, { type: data.cause, player: data.player, rungs: data.rungs }, data.day);
      case 'tournament.idleness-checked':
        return { ...book, idleThrough: data.day };
      case 'tournament.rung-set':
        return withStep(book, { type: 'set', player: data.player, rung: data.rung }, day);
      case 'tournament.rung-change-undone':
        return { ...book, steps: book.steps.filter(({ number }) => number !== data.undone) };

      case 'tournament.player-entered':
      case 'tournament.entry-changed': {
        const [{ player }, entry] = [data, stage.entryOf(data.player)];
        const stays = !isGone(entry);
        const moved =
          stays === isOnLadder(book, player) ? book : withStep(book, { type: stays ? 'joined' : 'left', player }, day);
        return entry?.status === 'active' ? moved : without(moved, (each) => !each.game && involves(each, player));
      }
      case 'tournament.rules-changed':
        return runningOn(book, stage, day);
      case 'tournament.reinstated':
        return changed(runningOn(book, stage, day), () => true, { reopenedOn: day });
      case 'tournament.closed':
      case 'tournament.cancelled':
        return { ...without(book, ({ game }) => game === null), runsSince: null };
      default:
        return book;
    }
  },
};
