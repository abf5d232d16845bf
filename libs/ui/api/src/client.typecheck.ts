import type { Match } from '@scorebook/contracts';
import { QueryClient } from '@tanstack/react-query';
import { apiUrl, read, write, writeMinimal } from './http/client';
import { routeQuery } from './queries/queries';
import { tournamentQuery } from './resources/tournaments';

// Never run. The type check fails if any line that is marked below starts to compile.
const path = { id: 'a' };

export async function calls(): Promise<void> {
  const match = await read('GET /matches/{id}', { path });
  match.players satisfies [string, string];
  // @ts-expect-error The answer has no such field.
  void match.winnerName;
  // @ts-expect-error There is no such path.
  await read('GET /match/{id}', { path });
  // @ts-expect-error The path does not take this method.
  await write('PUT /matches/{id}', { path });
  // @ts-expect-error A file is not read as JSON.
  await read('GET /matches/{id}/download', { path });
  // @ts-expect-error The path's parameter is missing.
  await read('GET /matches/{id}');
  // @ts-expect-error The path's parameter has another name.
  await read('GET /matches/{id}', { path: { match: 'a' } });
  // @ts-expect-error A round is a number.
  await read('GET /tournaments/{id}/rounds/{round}/explanations', { path: { id: 'a', round: 'last' } });
  // @ts-expect-error The query has no such optional parameter.
  await read('GET /matches', { query: { limit: 5, playerId: 'a' } });
  // @ts-expect-error The query is required.
  await read('GET /people');
  // @ts-expect-error The body is required.
  await write('POST /members');
  // @ts-expect-error The body has no such optional field.
  await write('POST /members', { body: { name: 'Anna', rank: 'admin' } });
  // @ts-expect-error The route takes no body.
  await write('DELETE /session', { body: {} });
  // @ts-expect-error An upload is a file.
  await write('POST /members/import', { body: { name: 'Anna' } });
  // @ts-expect-error The route has no minimal answer.
  await writeMinimal('POST /members', { body: { name: 'Anna' } });
  const body = { player: 'a', version: 1, action: { type: 'roll' } };
  // @ts-expect-error The minimal answer has no board.
  void (await writeMinimal('POST /matches/{id}/actions', { path, body })).view;
  // @ts-expect-error There is no such format.
  apiUrl('GET /tournaments/{id}/download', { path, query: { format: 'pdf' } });
}

export function queries(client: QueryClient, match: Match): void {
  // @ts-expect-error A query says what it follows.
  routeQuery('GET /matches/{id}', { path });
  // @ts-expect-error There is no such category of streams.
  routeQuery('GET /matches/{id}', { path, follows: ['matches'] });
  // @ts-expect-error A key begins with a route.
  void client.invalidateQueries({ queryKey: ['tournament', 'a'] });
  // @ts-expect-error The key is a tournament's.
  client.setQueryData(tournamentQuery('a').queryKey, match);
}
