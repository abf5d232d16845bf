import { backgammon } from '../backgammon';
import { startingBoard } from '../checkers/board';
import { codeOf, rolls, Table, valueOf } from '../testing/table';
import { decodeMatchId, encodeMatchId } from './match-id';
import { decodePositionId, encodePositionId } from './position-id';
import { decodeXgid, encodeXgid } from './xgid';

describe('ids', () => {
  // The right-hand ids are what GNU Backgammon 1.07 makes of each XGID.
  it.each([
    ['XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10', '4HPwATDgc/ABMA', 'cInlAAAAAAAE'],
    ['XGID=-b----E-C---eE---c-e----B-:1:-1:1:52:4:2:0:9:10', '4HPwATDgc/ABMA', 'QYkqASAAIAAE'],
    ['XGID=aa---BD-B---eE---c-e----AA:0:0:1:64:6:3:1:7:10', '4HPwAVCwZ/ABUA', '8AnzADAAMAAE'],
  ])('converts %s', (xgid, positionId, matchId) => {
    const { board, situation } = valueOf(decodeXgid(xgid));
    expect([encodePositionId(board, situation.turn), encodeMatchId(situation)]).toEqual([positionId, matchId]);
    expect(encodeXgid(valueOf(decodePositionId(positionId, 1)), valueOf(decodeMatchId(matchId)))).toBe(xgid);
  });

  it('writes the player on roll second', () => {
    const { board, situation } = valueOf(decodeXgid('aa---BD-B---eE---c-e----AA:0:0:-1:64:6:3:1:7:10'));
    expect(encodePositionId(board, situation.turn)).toBe('sGfwAVDgc/ABUA');
  });

  it('reads a Match ID with or without the Jacoby bit', () => {
    expect(decodeMatchId('QYkqASAAIAAA')).toEqual(decodeMatchId('QYkqASAAIAAE'));
  });

  it('gives a match in play its ids', () => {
    const { state } = new Table({ length: 7 }, rolls([1, 3]));
    expect(backgammon.position(state)).toBe(encodePositionId(startingBoard(), 0));
    expect(backgammon.view(state).ids).toEqual({
      position: '4HPwATDgc/ABMA',
      match: 'cInlAAAAAAAE',
      xgid: 'XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10',
    });
  });
});

describe('listing moves', () => {
  it.each(['4HPwATDgc/ABMA:cInlAAAAAAAE', 'XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10'])(
    'takes the dice from %s',
    (position) => {
      const moves = valueOf(backgammon.moves({ position }));
      expect(moves).toHaveLength(16);
      expect(moves).toEqual(valueOf(backgammon.moves({ position: '4HPwATDgc/ABMA', dice: '13' })));
    },
  );

  it.each([
    [{ position: '4HPwATDgc/ABM', dice: '31' }, 'bad-position-id'],
    [{ position: '4HPwATDgc/ABM!', dice: '31' }, 'bad-position-id'],
    [{ position: '//////////////', dice: '31' }, 'impossible-position'],
    [{ position: 'AQAAAAAAAgAAAA', dice: '31' }, 'impossible-position'],
    [{ position: '4HPwATDgc/ABMA:////////////', dice: '31' }, 'bad-match-id'],
    [{ position: 'XGID=-b', dice: '31' }, 'bad-xgid'],
    [{ position: '4HPwATDgc/ABMA', dice: '70' }, 'bad-dice'],
    [{ position: '4HPwATDgc/ABMA' }, 'bad-dice'],
    [{ position: '4HPwATDgc/ABMA', dice: '31', variant: 'nackgammon' }, 'unknown-variant'],
  ])('refuses %j', (request, code) => {
    expect(codeOf(backgammon.moves(request))).toBe(code);
  });
});
