import { backgammon, type BackgammonView } from '@scorebook/backgammon';
import { createTranslator } from 'next-intl';
import type { Line } from '../../shared/table/line';
import { boardWith } from '../play/places';
import { lastGameOf, newsOf } from './news';
import { statusOf, type Situation } from './status';
import messages from '../messages/en.json';

const names = ['Anna', 'Ben'] as const;
const translate = createTranslator({ locale: 'en', messages: messages.status }) as (
  key: string,
  values?: Line['values'],
) => string;
const say = ({ key, values }: Line): string => translate(key, values);

const settings = { variant: 'standard', length: 5, automaticDoubles: 0, beavers: false, jacoby: false, gameLimit: 0 };
const viewWith = (changes: Partial<BackgammonView>): BackgammonView => ({
  ...backgammon.view(backgammon.start(settings)),
  game: 1,
  phase: 'to-roll',
  turn: 0,
  ...changes,
});

function status(view: BackgammonView, viewer: Partial<Situation> = {}, before: BackgammonView | null = null): string[] {
  const turn = { board: view.board, draft: null, moving: null, canConfirm: false, sent: false };
  const news = newsOf(view, before, names);
  return statusOf({ view, names, toAct: 0, actions: [[], []], turn, news, ...viewer }).map(say);
}

describe('the status', () => {
  const roll = [{ type: 'roll' }];
  const lastPlay = { seat: 1, dice: [6, 6], steps: [] } as const;
  const lastGame = { game: 1, winner: 1, points: 2, level: 1, reason: 'drop' } as const;

  it('addresses the player, but names them on one device', () => {
    expect(status(viewWith({}), { actions: [roll, []] })).toEqual(['Your turn to roll']);
    expect(status(viewWith({}), { actions: [roll, [{ type: 'resign' }]] })).toEqual(['Anna to roll']);
  });

  it('explains a roll that passed by itself, and awaits nothing in a replay', () => {
    expect(status(viewWith({ lastPlay }))).toEqual(['Anna to roll', 'Ben rolled 6-6 and cannot move']);
    expect(status(viewWith({ lastPlay }), { toAct: null })).toEqual(['Ben rolled 6-6 and cannot move']);
  });

  it('stars a hit when the board before the play is known', () => {
    const earlier = boardWith({ 13: 2 }, { 18: 1 });
    const steps = [
      [13, 7],
      [13, 12],
    ] as const;
    const view = viewWith({ board: boardWith({ 12: 1, 7: 1 }, { 25: 1 }), lastPlay: { seat: 0, dice: [6, 1], steps } });
    expect(say(newsOf(view, null, names, earlier)!)).toBe('Anna played 6-1: 13/12 13/7*');
    expect(say(newsOf(view, null, names, boardWith({ 6: 2 }, { 6: 1 }))!)).toBe('Anna played 6-1: 13/7 13/12');
  });

  it('tells the opening roll with its ties', () => {
    const view = viewWith({
      phase: 'to-move',
      dice: [5, 3],
      openingRolls: [
        [2, 2],
        [5, 3],
      ],
    });
    expect(status(view)).toEqual(['Anna to play 5-3', 'After a tie: Anna 5, Ben 3']);
  });

  it('tells a double with its price, and then the take', () => {
    const doubled = viewWith({ phase: 'doubled', cubeOffer: { by: 0, value: 2, beaver: false } });
    expect(status(doubled)).toEqual(['Anna doubles to 2', 'Dropping costs 1 point']);
    expect(status(viewWith({ cube: { value: 2, owner: 1 } }), {}, doubled)).toContain('Ben took the cube at 2');
  });

  it('names the winner of the match', () => {
    const view = viewWith({ phase: 'game-over', score: [1, 5], lastGame });
    expect(status(view, { toAct: null })).toEqual(['Ben wins the match', 'Ben won 2 points: double dropped']);
  });

  it('keeps the last result until both sides have moved', () => {
    expect(say(lastGameOf(viewWith({ game: 2, lastGame }), names)!)).toBe('Game 1: Ben won 2 points, double dropped');
    expect(lastGameOf(viewWith({ game: 2, lastGame, board: boardWith({ 6: 15 }, { 6: 15 }) }), names)).toBeNull();
  });
});
