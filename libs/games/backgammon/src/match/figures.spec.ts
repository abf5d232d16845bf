import { Table } from '../testing/table';
import { figures } from './figures';

it('counts games, gammons and cube actions for each side', () => {
  const table = new Table({ length: 25 });
  table.play(0).act(1, 'double').act(0, 'take').resign(1, 2);
  table.play(0).act(1, 'double').act(0, 'drop');
  table.resign(0, 3);
  expect(figures(table.facts, 0)).toEqual({
    ...{ gamesWon: 1, gammonsWon: 1, gamesLost: 2, gammonsLost: 1, backgammonsLost: 1 },
    ...{ doublesReceived: 2, doublesTaken: 1, doublesDropped: 1 },
  });
  expect(figures(table.facts, 1)).toEqual({
    ...{ gamesWon: 2, gammonsWon: 1, backgammonsWon: 1, gamesLost: 1, gammonsLost: 1 },
    ...{ doublesOffered: 2, offersTaken: 1, offersDropped: 1 },
  });
});

it('counts a beaver as one take', () => {
  const table = new Table({ length: 0, options: { beavers: true } });
  table.play(0).act(1, 'double').act(0, 'beaver').act(1, 'take');
  expect(figures(table.facts, 0)).toEqual({ doublesReceived: 1, doublesTaken: 1 });
});
