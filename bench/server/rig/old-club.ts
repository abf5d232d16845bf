import { randomUUID } from 'node:crypto';
import type { Created, Tournament } from '@scorebook/contracts';
import { EventStore, type NewEvent, type StoredEvent } from '@scorebook/event-store';
import { EMPTY_STREAM } from '@scorebook/ledger';
import { Club } from '@scorebook/server';
import { pick, seeded } from '../../harness/seeded';
import { Board } from './board';
import type { Client } from './client';
import { serveClub, using } from './services';

const [EVENINGS, FIELD, ROUNDS] = [6, 16, 3];
const ONLINE_EVERY = 10;
const [FIRST_DAY, DAYS, DAY_MS] = [Date.UTC(2020, 0, 1), 2000, 86_400_000];
const AT_ONCE = 200;

export interface OldClub {
  readonly directory: string;
  readonly members: readonly string[];
  readonly tournament: string;
  readonly season: string;
  readonly oldestResult: string;
  readonly events: number;
}

async function playEvening(admin: Client, players: readonly string[]): Promise<string> {
  const setup = { name: 'Evening', kind: 'chess', format: 'swiss', rounds: ROUNDS, players };
  const { id } = await admin.call<Created>('POST', 'tournaments', setup);
  for (let round = 1; round <= ROUNDS; round++) {
    const { fixtures } = await admin.call<Tournament>('POST', `tournaments/${id}/rounds`);
    for (const fixture of fixtures.filter((each) => each.round === round))
      await admin.call('PUT', `tournaments/${id}/fixtures/${fixture.id}/result`, { winner: fixture.players[0] });
  }
  return id;
}

/** Gives the id of a game for the rest to be copied from. */
async function playModel(admin: Client): Promise<string> {
  const board = pick(await Board.setUp(admin, 1, { timed: false }), () => 0);
  while (!board.isOver) await board.move();
  await board.finish();
  return board.match.id;
}

function gameLike(
  [created, ...rest]: readonly StoredEvent[],
  number: number,
  players: string[],
  at: string,
): NewEvent[] {
  const setup = { ...(created?.data as object), players };
  if (number % ONLINE_EVERY === 0) return [{ type: 'match.created', data: setup }, ...rest];
  const result = {
    winner: [0, 1, null][number % 3],
    score: null,
    note: null,
    ownMatch: false,
    playedOn: at.slice(0, 10),
  };
  return [
    { type: 'match.created', data: { ...setup, origin: 'result-only' } },
    { type: 'match.result-entered', data: result },
  ];
}

/** A season, and years of rated games among all the members, a tenth of them with their moves. Its tables are behind. */
export async function oldClub(directory: string, size: { members: number; matches: number }): Promise<OldClub> {
  const { model, ...club } = await using(serveClub(directory), async ({ admin }) => {
    const members: string[] = [];
    while (members.length < size.members) {
      const names = Array.from({ length: 50 }, (_, n) => `Member ${members.length + n}`);
      members.push(...(await Promise.all(names.map((name) => admin.addMember(name)))));
    }
    const fields = Array.from({ length: EVENINGS }, (_, n) => members.slice(n, n + FIELD));
    const tournaments = await Promise.all(fields.map((players) => playEvening(admin, players)));
    const rules = { points: [10, 8, 6, 5, 4, 3, 2, 1] };
    const season = await admin.call<Created>('POST', 'seasons', { name: 'Championship', rules, tournaments });
    return { members, tournament: tournaments[0] ?? '', season: season.id, model: await playModel(admin) };
  });

  const opened = await Club.open({ directory });
  try {
    const store = opened.app.get(EventStore);
    const played = await store.readStream(`match:${model}`);
    const [dice, ids] = [seeded(3), Array.from({ length: size.matches }, () => randomUUID())];
    const add = (id: string, number: number): Promise<unknown> => {
      const first = dice(size.members);
      const players = [first, (first + 1 + dice(size.members - 1)) % size.members].map((n) => club.members[n] ?? '');
      const at = new Date(FIRST_DAY + Math.floor((number / size.matches) * DAYS) * DAY_MS).toISOString();
      const writes = [{ stream: `match:${id}`, expected: EMPTY_STREAM, events: gameLike(played, number, players, at) }];
      return store.append({ command: id, actor: 'system', at, writes });
    };
    for (let done = 0; done < size.matches; done += AT_ONCE)
      await Promise.all(ids.slice(done, done + AT_ONCE).map((id, n) => add(id, done + n)));
    // A real club's process managers would have kept up. None of these games concerns them, and a rebuild leaves them alone.
    await opened.database.query('UPDATE process_checkpoints SET position = (SELECT position FROM log_head)');
    return { ...club, directory, oldestResult: ids[0] ?? '', events: (await store.head()).position };
  } finally {
    await opened.close();
  }
}
