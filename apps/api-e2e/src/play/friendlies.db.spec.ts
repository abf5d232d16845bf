import type { Match, MatchAudit, Replay } from '@scorebook/contracts';
import { useClub, type Client } from '../testing/test-club';
import { soundVerdictOn } from '../testing/verdicts';

const test = useClub();
const CLOCK = { type: 'increment', seconds: 300, increment: 2 };

const challenge = (from: Client, to: Client, request: object = {}) =>
  from.call<Match>('POST', 'matches', { kind: 'chess', players: [from.id, to.id], ...request });
const verified = async ({ id }: Match) => soundVerdictOn(await test.visitor().get<string>(`matches/${id}/record`));

it('leaves a move that was taken back out of the replay and the file, and keeps it in the audit and the record', async () => {
  const [anna, bela] = [await test.signedIn(), await test.signedIn()];
  let match = await challenge(anna, bela, { clock: CLOCK });
  for (const [player, type, move] of [
    [bela, 'ready'],
    [anna, 'ready'],
    [anna, 'move', 'e4'],
    [bela, 'move', 'a5'],
    [anna, 'move', 'Qh5'],
    [bela, 'offer-takeback'],
    [anna, 'accept-takeback'],
    [bela, 'move', 'c5'],
    [bela, 'offer-takeback'],
    [anna, 'decline-takeback'],
    [anna, 'resign'],
  ] as const)
    match = await player.act(match, { type, move });

  const { frames } = await anna.get<Replay>(`matches/${match.id}/replay`);
  expect(frames.flatMap(({ step }) => step?.params['move'] ?? [])).toEqual(['e4', 'c5']);
  expect(await anna.get<string>(`matches/${match.id}/download`)).not.toMatch(/ a5|Qh5/);
  const { items } = await anna.get<MatchAudit>(`matches/${match.id}/audit`);
  const moves = items.filter(({ type }) => type === 'chess.moved');
  expect(moves.map(({ params, place }) => `${params['move']} ${place?.step}`)).toEqual([
    'e4 1',
    'a5 1',
    'Qh5 1',
    'c5 2',
  ]);
  expect((await verified(match)).tally.moves).toBe(4);
});

it('verifies the dice of a backgammon match with a takeback', async () => {
  const played = await test.root.play((await test.match()).id, 3);
  const [asked, asker] = played.toAct === played.players[0] ? played.players : played.players.toReversed();
  const offered = await test.root.act(played, { type: 'offer-takeback' }, asker);
  expect((await test.root.act(offered, { type: 'accept-takeback' }, asked)).toAct).toBe(asker);
  const going = await test.root.play(played.id, 4);
  expect((await verified(await test.root.act(going, { type: 'concede' }))).tally.draws).toBeGreaterThan(1);
});

it('draws the colours of a challenge when it is accepted, by a lot that can be verified', async () => {
  const [anna, bela] = [await test.signedIn(), await test.signedIn()];
  const firsts = new Set<string>();
  for (let tries = 0; tries < 30 && firsts.size < 2; tries++) {
    const sent = await challenge(anna, bela, { coloursByLot: true, variant: 'chess960' });
    expect(sent).toMatchObject({ coloursByLot: true, players: [anna.id, bela.id] });
    const match = await bela.act(await anna.act(sent, { type: 'ready', seed: 'anna' }), {
      type: 'ready',
      seed: 'bela',
    });
    expect(match).toMatchObject({ phase: 'play', challenger: anna.id, toAct: match.players[0] });
    expect(match.coloursByLot).toBeUndefined();
    expect(match.dice?.playerSeeds[match.players.indexOf(anna.id)]).toBe('anna');
    firsts.add(match.players[0]);
    await verified(await anna.act(match, { type: 'resign' }));
  }
  expect(firsts.size).toBe(2);
});
