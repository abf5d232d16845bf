import { digitsOf } from './clock-digits';

test.each([
  [0, '0:00.0'],
  [1, '0:00.1'],
  [9900, '0:09.9'],
  [9901, '0:10'],
  [59_001, '1:00'],
  [3_599_500, '1:00:00'],
  [5_405_000, '1:30:05'],
])('%d ms reads %s', (ms, digits) => expect(digitsOf(ms)).toBe(digits));
