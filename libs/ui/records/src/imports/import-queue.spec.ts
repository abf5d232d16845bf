import type { ImportChoices, ImportedMatch, ImportReport } from '@scorebook/contracts';
import { ImportQueue } from './import-queue';
import { isClear } from './job';
import { overviewOf } from './overview';

const line = (change: Partial<ImportedMatch> = {}) =>
  ({ status: 'added', line: 1, matchId: null, stored: null, choices: [], games: [], ...change }) as ImportedMatch;
const conflict = (matchId: string) => line({ status: 'conflict', matchId, choices: ['correct', 'another', 'skip'] });
const report = (change: Partial<ImportReport> = {}) =>
  ({
    ...{ added: 1, joined: 0, undecided: 0, reading: { format: 'pgn' } },
    ...{ people: [], matches: [], tournaments: [], questions: [], problems: [] },
    ...change,
  }) as ImportReport;
const settled = () => new Promise((resolve) => setImmediate(resolve));

async function drop(names: string[], answer: (choices: ImportChoices, name: string) => ImportReport) {
  const sent: [string, string, ImportChoices][] = [];
  const queue = new ImportQueue(
    async (path, { name }, { choices }) => {
      sent.push([path, name, choices]);
      return answer(choices, name);
    },
    () => {},
  );
  queue.add(names.map((name) => new File([], name)));
  await settled();
  return { queue, sent, id: queue.current()[0]!.id, job: () => queue.current()[0]! };
}

test('a choice about a game is dropped once another choice makes it a question about another stored game', async () => {
  const { queue, sent, id, job } = await drop(['a'], ({ people }) =>
    report({ matches: [conflict(people?.['anna'] ? 'other' : 'first'), conflict('second')] }),
  );
  queue.decide(id, { games: { 0: 'correct', 1: 'correct' } });
  await settled();
  expect(job().games).toEqual({ 0: 'correct', 1: 'correct' });

  queue.decide(id, { people: { anna: 'guest' } });
  await settled();
  expect(job().phase).toBe('previewed');
  expect(sent.at(-1)![2].games).toEqual({ 1: 'correct' });
});

test('quick choices share a preview, and nothing is imported before it is in', async () => {
  const { queue, sent, id } = await drop(['a'], () => report());
  for (const answer of ['1', '2', '3', '4']) queue.decide(id, { answers: { rounds: answer } });
  queue.commit([id]);
  await settled();
  expect(sent.map(([path, , { answers }]) => [path, answers?.['rounds']])).toEqual([
    ['POST /imports/preview', undefined],
    ['POST /imports/preview', '1'],
    ['POST /imports/preview', '4'],
  ]);
});

test('the clear files go in together, and one with a doubt waits and is previewed again after them', async () => {
  const { queue, sent } = await drop(['a', 'doubt', 'bad', 'b'], (_, name) => {
    if (name === 'bad') throw new Error('Unreadable');
    return report({ undecided: name === 'doubt' ? 1 : 0 });
  });
  sent.length = 0;
  queue.commit(queue.current().flatMap((job) => (isClear(job) ? job.id : [])));
  await settled();
  expect(sent.map(([path, name]) => `${path} ${name}`)).toEqual([
    'POST /imports a',
    'POST /imports b',
    'POST /imports/preview doubt',
  ]);
  expect(queue.current().map(({ phase }) => phase)).toEqual(['imported', 'previewed', 'failed', 'imported']);
});

test('an open question holds back the import, and stays in sight once it is answered', async () => {
  const question = { id: 'rounds', code: 'rounds', params: {}, choices: ['3'], otherwise: '3' };
  const { queue, id, job } = await drop(['a'], ({ answers }) =>
    report({ questions: answers?.['rounds'] ? [] : [question] }),
  );
  queue.commit([id]);
  expect(job().phase).toBe('previewed');
  queue.decide(id, { answers: { rounds: '3' } });
  await settled();
  expect(job().questions).toEqual([question]);
  expect(isClear(job())).toBe(true);
});

test('a game with errors or warnings is never listed among the sound ones, whether it is added or joined', () => {
  const game = (legal: boolean, findings: number) => [{ legal, findings: Array(findings) }] as ImportedMatch['games'];
  const { groups, counts } = overviewOf([
    line({ games: game(true, 0) }),
    line({ games: game(true, 1) }),
    line({ status: 'attached', games: game(false, 1) }),
  ]);
  expect([groups.added, groups.joined, groups.flawed].map((group) => group.map(({ place }) => place))).toEqual([
    [0],
    [],
    [2, 1],
  ]);
  expect(counts).toMatchObject({ added: 2, joined: 1, errors: 1, warnings: 1 });
});
