import { SharedAnswers } from './shared-answers';

const view = (input: number) => ({ name: ['table'], inputs: [input] });

it('makes an answer once for the same inputs, and again for others', async () => {
  const [answers, make] = [new SharedAnswers(), jest.fn(() => ({ rows: [] }))];
  const [first, second] = await Promise.all([answers.get(view(1), make), answers.get(view(1), make)]);
  expect(second).toBe(first);
  expect(await answers.get(view(1), make)).toBe(first);
  expect(make).toHaveBeenCalledTimes(1);

  expect((await answers.get(view(2), make)).tag).toBe(first.tag);
  expect(make).toHaveBeenCalledTimes(2);
});

it('keeps no failure', async () => {
  const answers = new SharedAnswers();
  await expect(answers.get(view(1), () => Promise.reject(new Error('away')))).rejects.toThrow('away');
  expect(String((await answers.get(view(1), () => 'back')).json)).toBe('"back"');
});
