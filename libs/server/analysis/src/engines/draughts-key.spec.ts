import { draughtsKey } from './draughts-key';

it.each([
  ['the other side to move', 'english', 'W:W22,K30:B9', 'english', 'B:W22,K30:B9'],
  ['the colours exchanged', 'english', 'W:W22,K30:B9', 'english', 'B:W24:B11,K3'],
  ['another variant on that board', 'english', 'W:W22,K30:B9', 'czech', 'W:Wc3,Kc1:Bb6'],
  ['the wings exchanged', 'turkish', 'W:Wa2,c3:Bb7', 'turkish', 'W:Wh2,f3:Bg7'],
  ['the wings of hexagons exchanged', 'hexdame', 'W:Wa2,c3:Bf7', 'hexdame', 'W:Wb1,c3:Bg6'],
  ['columns recoloured', 'bashni', 'W:Wc3(wB):Bh8', 'bashni', 'B:Wa1:Bf6(bW)'],
])('knows a position with %s', (_, variant, fen, otherVariant, other) => {
  expect(draughtsKey(other, otherVariant)).toBe(draughtsKey(fen, variant));
});

it('tells a king from a man', () => {
  expect(draughtsKey('W:W22,K30:B9', 'english')).not.toBe(draughtsKey('W:W22,30:B9', 'english'));
});
