import { bakuAcceleration, checkPairing, explainPairing } from '.';
import type { Pairing } from './model';
import { apart, eventOf, newEvent, STANDARD } from './testing/events';

const board = (white: string, black: string, bye: string | null = null): Pairing => ({ pairs: [[white, black]], bye });
const TWO_WHITES = ['3w1 4w1', '4w1 3w1', '1b0 2b0', '2b0 1b0'];

describe('checkPairing', () => {
  it('names a rematch, a forbidden pair and a second bye', () => {
    expect(checkPairing(eventOf(['2w1', '1b0', 'U'], apart(['1', '2'])), board('2', '1', '3'))).toEqual([
      { rule: 'rematch', players: ['2', '1'] },
      { rule: 'forbidden-pair', players: ['2', '1'] },
      { rule: 'second-bye', players: ['3'] },
    ]);
  });

  it('names a clash of colours, and the player who suffers by it', () => {
    expect(checkPairing(eventOf(TWO_WHITES), board('1', '2'))).toEqual([
      { rule: 'colour-clash', players: ['1', '2'] },
      { rule: 'colour-run', players: ['1'] },
    ]);
  });

  it('excuses that clash for topscorers in the last round, and with lives', () => {
    expect(checkPairing(eventOf(TWO_WHITES, {}, 3), board('1', '2'))).toEqual([]);
    expect(checkPairing(eventOf(TWO_WHITES, { method: 'lives' }), board('1', '2'))).toEqual([]);
  });

  it('with lives, objects to a second bye only while someone has had none', () => {
    const secondBye = (rows: string[]) => checkPairing(eventOf(rows, { method: 'lives' }), board('1', '2', '3'));
    expect(secondBye(['U Z Z', 'Z Z Z', 'Z Z U'])).toEqual([{ rule: 'second-bye', players: ['3'] }]);
    expect(secondBye(['U Z Z', 'Z U Z', 'Z Z U'])).toEqual([]);
  });
});

describe('explainPairing', () => {
  it.each([
    ['initial-colour', '3x= Z', 'Z Z', board('1', '2')],
    ['both-preferences', '3w= Z', '4b= Z', board('2', '1')],
    ['stronger-preference', '3b= 4w=', 'H 3w=', board('1', '2')],
    ['alternation', '4b= 3w= 5w= 6b=', '3w= 4b= 6w= 5b=', board('2', '1')],
    ['higher-ranked', '3w= Z', '4w1 Z', board('1', '2')],
    ['manual', '3w= Z', '4b= Z', board('1', '2')],
  ])('puts colours down to %s', (rule, first, second, pairing) => {
    expect(explainPairing(eventOf([first, second]), pairing)).toMatchObject([{ colourRule: rule }]);
  });

  it('judges each float by the virtual points of its own round', () => {
    const acceleration = [
      { players: ['1'], firstRound: 1, lastRound: 1, points: 1 },
      { players: ['3'], firstRound: 3, lastRound: 3, points: 0.5 },
    ];
    const [game, bye] = explainPairing(eventOf(['2w0 H', '1b1 Z', 'Z U'], { acceleration }), board('3', '1', '2'));
    expect(game?.players).toEqual([
      {
        player: '3',
        points: 1,
        virtualPoints: 0.5,
        losses: 0,
        colours: [],
        wants: null,
        floats: ['down', 'down', null],
      },
      {
        player: '1',
        points: 0.5,
        virtualPoints: 0,
        losses: 1,
        colours: ['white'],
        wants: { colour: 'black', strength: 'strong' },
        floats: ['up', 'down', 'down'],
      },
    ]);
    expect(bye).toMatchObject({ players: [{ player: '2', floats: ['down', null, 'up'] }], colourRule: null });
  });
});

describe('bakuAcceleration', () => {
  it('gives 90 of 178 players a win for three of nine rounds, and a draw for two more', () => {
    const { present } = newEvent(178);
    expect(bakuAcceleration(present, 9, STANDARD)).toEqual([
      { players: present.slice(0, 90), firstRound: 1, lastRound: 3, points: 1 },
      { players: present.slice(0, 90), firstRound: 4, lastRound: 5, points: 0.5 },
    ]);
  });

  it('has no second stage in two rounds', () => {
    expect(bakuAcceleration(['a', 'b', 'c', 'd'], 2, STANDARD)).toHaveLength(1);
  });
});
