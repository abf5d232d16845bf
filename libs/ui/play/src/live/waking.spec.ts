import { onWaking } from './waking';

test('a sleep is noticed once, and the passing of time is not', () => {
  jest.useFakeTimers();
  const woke = jest.fn();
  const stop = onWaking(woke);
  jest.advanceTimersByTime(60_000);
  expect(woke).not.toHaveBeenCalled();
  jest.setSystemTime(Date.now() + 30_000);
  jest.advanceTimersByTime(60_000);
  expect(woke).toHaveBeenCalledTimes(1);
  stop();
});
