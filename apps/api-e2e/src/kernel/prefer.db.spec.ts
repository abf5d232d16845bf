import type { Match } from '@scorebook/contracts';
import { useClub } from '../testing/test-club';

const test = useClub();
const MINIMAL = { prefer: 'return=minimal' };

function ready(match: Match, headers: Record<string, string>, player = match.players[0]) {
  const body = { player, version: match.version, action: { type: 'ready' } };
  return test.root.send('POST', `matches/${match.id}/actions`, body, headers);
}

it('gives the minimal answer when asked, and the full one to a retry that does not ask', async () => {
  const match = await test.match();
  const short = await ready(match, { ...MINIMAL, 'idempotency-key': 'one' });
  expect(short.body).toEqual({ id: match.id, version: match.version + 1 });
  expect(short.headers.get('preference-applied')).toBe('return=minimal');

  const full = await ready(match, { 'idempotency-key': 'one' });
  expect(full.body).toMatchObject({ version: match.version + 1, players: match.players });
  expect(full.headers.has('preference-applied')).toBe(false);
});

it('leaves a refusal whole', async () => {
  const refused = await ready(await test.match(), MINIMAL, await test.member());
  expect(refused.body.detail).toEqual(expect.any(String));
  expect(refused.headers.has('preference-applied')).toBe(false);
});

it('describes the header and the minimal answer', async () => {
  const { paths } = await test.visitor().get<{ paths: Record<string, object> }>('openapi.json');
  const answer = (name: string) => ({
    content: { 'application/json': { schema: { $ref: `#/components/schemas/${name}` } } },
  });
  expect(paths['/api/matches/{id}/actions']).toMatchObject({
    post: {
      parameters: expect.arrayContaining([expect.objectContaining({ name: 'Prefer', in: 'header' })]),
      responses: { 200: answer('Match'), '2XX': answer('MatchVersion') },
    },
  });
});
