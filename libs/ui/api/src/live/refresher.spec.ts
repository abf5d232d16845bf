import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { newerMatch } from '../resources/matches';
import { keysAffectedBy, Refresher } from './refresher';

jest.useFakeTimers();

/** A page that shows one match, from a server that takes 100 ms to deliver what it read. */
function watchMatch() {
  const server = { version: 1, reads: 0 };
  const client = new QueryClient();
  const queryKey = ['match', 'a'];
  const observer = new QueryObserver(client, {
    queryKey,
    structuralSharing: newerMatch,
    queryFn: () => {
      server.reads++;
      const answer = { version: server.version };
      return new Promise((resolve) => setTimeout(resolve, 100, answer));
    },
  });
  observer.subscribe(() => {});
  const refresher = new Refresher(client);
  return {
    server,
    shown: () => client.getQueryData(queryKey),
    answered: (version: number) => client.setQueryData(queryKey, { version }),
    move: () => {
      server.version++;
      refresher.refresh(queryKey);
    },
  };
}

test('a move made while the page first loads is not missed', async () => {
  const { move, shown } = watchMatch();
  await jest.advanceTimersByTimeAsync(50);
  move();
  await jest.advanceTimersByTimeAsync(1000);
  expect(shown()).toEqual({ version: 2 });
});

test('a burst of moves costs a few reads, and ends on the last', async () => {
  const { move, shown, server } = watchMatch();
  await jest.advanceTimersByTimeAsync(200);
  for (let count = 0; count < 50; count++) {
    move();
    await jest.advanceTimersByTimeAsync(2);
  }
  await jest.advanceTimersByTimeAsync(1000);
  expect(shown()).toEqual({ version: 51 });
  expect(server.reads).toBe(3);
});

test('a slow read does not undo the answer to a later action', async () => {
  const { answered, shown } = watchMatch();
  answered(5);
  await jest.advanceTimersByTimeAsync(200);
  expect(shown()).toEqual({ version: 5 });
});

test('an event of an import makes the list of imports stale, and leaves the roster and the session alone', async () => {
  const client = new QueryClient();
  const names = ['imports', 'members', 'session'];
  for (const name of names) client.setQueryData([name], {});
  for (const key of keysAffectedBy('import:a')) new Refresher(client).refresh(key);
  await jest.advanceTimersByTimeAsync(10);
  expect(names.filter((name) => client.getQueryState([name])?.isInvalidated)).toEqual(['imports']);
});
