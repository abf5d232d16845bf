import { describeError } from './describe-error';

it('logs neither the parameters of a query nor the text that an error quotes', () => {
  const failed = (code: string, message: string) => Object.assign(new Error(message), { code, parameters: ['Anna'] });
  const errors = [
    failed('23505', 'duplicate key value violates unique constraint "passwords_pkey"'),
    failed('22P02', 'invalid input syntax for type integer: "Anna\n    at home"'),
    new SyntaxError(`Unexpected token 'A', "Anna" is not valid JSON`),
  ].map(describeError);
  expect(errors.join()).not.toMatch(/Anna|home/);
  expect(errors[0]).toMatch(/"passwords_pkey"\n +at .*describe-error\.spec/);
});
