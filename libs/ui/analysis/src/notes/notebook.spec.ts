/** @jest-environment ./tools/jest-dom.cjs */
import type { OwnNotes } from '@scorebook/contracts';
import { NO_NOTES, withLine } from '@scorebook/study';
import { Refused, Unreachable } from '@scorebook/ui-api';
import { BLANK, Notebook } from './notebook';

function server(stored: OwnNotes = BLANK) {
  const remote = {
    stored,
    isDown: false,
    async save(sent: OwnNotes) {
      if (remote.isDown) throw new Unreachable();
      if (sent.revision !== remote.stored.revision) throw new Refused(409, { code: 'notes-changed' });
      remote.stored = { ...sent, revision: sent.revision + 1 };
      return remote.stored.revision;
    },
    read: async () => remote.stored,
  };
  return remote;
}

const e4 = withLine(NO_NOTES, ['e4']);

beforeEach(() => {
  jest.useFakeTimers();
  sessionStorage.clear();
});
afterEach(() => jest.useRealTimers());

it('keeps a change through an outage and a reload', async () => {
  const remote = Object.assign(server(), { isDown: true });
  new Notebook('key', BLANK, remote).change({ notes: e4 });
  await jest.advanceTimersByTimeAsync(2000);
  jest.clearAllTimers();

  const reloaded = new Notebook('key', BLANK, remote);
  reloaded.subscribe(() => {});
  await jest.advanceTimersByTimeAsync(100);
  expect(reloaded.current()).toMatchObject({ notes: e4, status: 'unsaved', error: expect.any(Unreachable) });
  remote.isDown = false;
  await jest.advanceTimersByTimeAsync(10_000);
  expect(remote.stored).toEqual({ notes: e4, shared: false, revision: 1 });
  expect(sessionStorage).toHaveLength(0);
});

it('joins what another device has saved, and does not share what was made private there', async () => {
  const remote = server({ notes: withLine(NO_NOTES, ['d4']), shared: false, revision: 3 });
  new Notebook('key', { ...BLANK, shared: true, revision: 2 }, remote).change({ notes: e4 });
  await jest.advanceTimersByTimeAsync(5000);
  expect(remote.stored).toEqual({ notes: withLine(e4, ['d4']), shared: false, revision: 4 });
});
