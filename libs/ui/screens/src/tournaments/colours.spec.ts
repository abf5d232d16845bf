import { DRAUGHTS_VARIANTS } from '@scorebook/draughts';
import { colourOf } from './colours';

test.each(DRAUGHTS_VARIANTS)('in $id draughts, the first seat has the colour that starts', ({ id, firstColour }) => {
  const colours = ([0, 'white', 1, 'black'] as const).map((side) => colourOf({ kind: 'draughts', variant: id }, side));
  const second = firstColour === 'white' ? 'black' : 'white';
  expect(colours).toEqual([firstColour, firstColour, second, second]);
});
