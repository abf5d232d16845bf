import type { MatchNotes, NotedMatches, SavedNotes } from '@scorebook/contracts';
import { NO_NOTES, withRemarks, type Notes } from '@scorebook/study';
import { pgn, sendFile } from '../testing/imports';
import { useClub, type Client } from '../testing/test-club';

const test = useClub();
let games = 0;

async function imported(White = 'Wanda White') {
  const file = pgn({ White, Black: `Guest ${++games}`, Date: '2024.03.05', Result: '1-0' }, '1. e4 e5 2. Nf3');
  return (await sendFile(test.root, file)).matches[0]!.matchId!;
}

const comment = (text: string, path = ['e4']) => withRemarks(NO_NOTES, { path, given: 0 }, { comment: text });
const address = (id: string, game = 1) => `matches/${id}/games/${game}/notes`;
const body = (notes: Notes, rest = {}) => ({ notes, shared: false, revision: 0, ...rest });
const save = (client: Client, id: string, notes: Notes, rest = {}) =>
  client.call<SavedNotes>('PUT', address(id), body(notes, rest));
const notesOn = (client: Client, id: string) => client.get<MatchNotes>(`matches/${id}/notes`);
const fileOf = (client: Client, id: string) => client.get<string>(`matches/${id}/notes/download`);

it('keeps notes from everyone else until they are shared, and out of the log and the record', async () => {
  const [coach, admin, id] = [
    await test.signedIn('player', 'Cora Coach'),
    await test.signedIn('admin'),
    await imported(),
  ];
  const position = await test.position();
  const { revision } = await save(coach, id, comment('Xq secret'));
  expect(await notesOn(coach, id)).toEqual({
    own: [{ game: 1, ...body(comment('Xq secret'), { revision }) }],
    shared: [],
  });
  expect(await fileOf(coach, id)).toContain('1. e4 {Xq secret}');
  expect((await coach.get<NotedMatches>('notes')).items.map((each) => each.id)).toEqual([id]);
  expect(await notesOn(admin, id)).toEqual({ own: [], shared: [] });
  expect(await fileOf(admin, id)).not.toContain('secret');

  await save(coach, id, comment('Xq secret'), { revision, shared: true });
  expect((await notesOn(admin, id)).shared).toMatchObject([{ game: 1, author: { name: 'Cora Coach' } }]);
  expect(await fileOf(admin, id)).toContain('{Cora Coach: Xq secret}');
  expect(await test.position()).toBe(position);
  for (const part of ['replay', 'download', 'record'])
    expect(JSON.stringify(await coach.get(`matches/${id}/${part}`))).not.toContain('secret');
  expect(await test.visitor().refusal('GET', `matches/${id}/notes`)).toBe('401 sign-in-needed');

  await admin.call('DELETE', `matches/${id}/shared-notes/${coach.id}`);
  expect((await notesOn(admin, id)).shared).toEqual([]);
  expect((await notesOn(coach, id)).own).toMatchObject([{ shared: false }]);
});

it('shows no shared notes on a match that is being played', async () => {
  const [coach, player] = [await test.signedIn(), await test.signedIn()];
  const match = await test.match({ kind: 'chess', players: [player.id, await test.member()] });
  const playing = await test.root.play(match.id, 4);
  await save(coach, match.id, comment('Take the rook', []), { shared: true });
  expect((await notesOn(player, match.id)).shared).toEqual([]);
  expect(await fileOf(player, match.id)).not.toContain('rook');
  await player.act(playing, { type: 'resign' });
  expect((await notesOn(player, match.id)).shared).toHaveLength(1);
});

it('refuses what cannot be kept, and loses nothing', async () => {
  const [member, id] = [await test.signedIn(), await imported()];
  const { revision } = await save(member, id, comment('Kept'));
  const refusal = (notes: Notes, game = 1) =>
    member.refusal('PUT', address(id, game), body(notes, { revision: game === 1 ? revision : 0 }));
  expect(await member.refusal('PUT', address(id), body(comment('Stale')))).toBe('409 notes-changed');
  expect(await refusal(comment('x'.repeat(5001)))).toBe('413 comment-too-long');
  expect(await refusal(comment('Oops', ['e4', 'Ke2']))).toBe('422 noted-move-illegal');
  expect(await refusal(comment('\0'))).toMatch(/^400/);
  expect(await refusal(comment('Later'), 2)).toBe('404 game-not-found');
  expect(await test.root.refusal('PUT', address(id), body(comment('Token')))).toBe('403 notes-need-member');
  await test.club.database.query(`INSERT INTO game_notes SELECT 'other', 1, $1, '{}', false, 1, 10000000, '', '{}'`, [
    member.id,
  ]);
  expect(await refusal(comment('Kept, and more'))).toBe('413 notebook-full');
  expect((await notesOn(member, id)).own[0]!.notes).toEqual(comment('Kept'));

  await save(member, id, NO_NOTES, { revision });
  expect((await notesOn(member, id)).own).toEqual([]);
});

it('follows a merge without sharing what was private, and goes with an erasure', async () => {
  const [kept, duplicate, reader, id] = [
    await test.signedIn(),
    await test.signedIn(),
    await test.signedIn(),
    await imported(),
  ];
  const other = await imported();
  await save(kept, id, comment('Xz shared'), { shared: true });
  await save(duplicate, id, comment('Xz private', ['d4']));
  await save(duplicate, other, comment('Xz elsewhere'));
  await test.root.call('POST', `members/${kept.id}/merge`, { duplicate: duplicate.id });

  expect(await fileOf(reader, id)).not.toContain('private');
  const [own] = (await notesOn(kept, id)).own;
  expect(own).toMatchObject({ shared: false, notes: { moves: { length: 2 } } });
  await save(kept, id, own!.notes, { revision: own!.revision });
  expect((await notesOn(kept, id)).own[0]!.notes).toEqual(own!.notes);
  expect(await fileOf(kept, other)).toContain('Xz elsewhere');

  await test.root.call('DELETE', `members/${kept.id}`);
  expect(await test.dump(['game_notes'])).not.toContain('Xz ');
});

it("makes others' notes on an erased player's games private", async () => {
  const [coach, reader, pupil] = [await test.signedIn(), await test.signedIn(), await test.member('Petra Pupil')];
  const id = await imported('Petra Pupil');
  await save(coach, id, comment('Petra hurried'), { shared: true });
  await test.root.call('DELETE', `members/${pupil}`);
  expect((await notesOn(reader, id)).shared).toEqual([]);
  expect(await fileOf(coach, id)).toContain('Petra hurried');
});
