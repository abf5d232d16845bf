import { readPoints } from './points-list';

test.each(['10, 7.5, 5', '10,7.5,5', ' 10 7,5 5 ', '10; 7,5; 5.', '10;7,50;5;', '10 , 7.5 ,5', '10,\u00a07.5,\t5'])(
  'reads %j',
  (typed) => expect(readPoints(typed)).toEqual({ points: [10, 7.5, 5] }),
);

test.each([
  ['10, eight', 'eight'],
  ['10-8-6', '10-8-6'],
  ['10,8,6, 5', '10,8,6'],
  ['3, -1', '-1'],
  [';', ';'],
])('names what is no number in %j', (typed, unreadable) => expect(readPoints(typed)).toEqual({ unreadable }));
