import { PasswordHasher } from './password-hasher';

const PASSWORD = 'árvíztűrő tükörfúrógép';
/** Made by @node-rs/argon2, as release 0.1.0 stored them. */
const STORED = '$argon2id$v=19$m=19456,t=2,p=1$VYeozflTfZy8wKqiySRXWA$LGNt/qmLhXK35sb57QDW3Wwe/jKXZzAfyTmvEEXfFlg';

const hasher = new PasswordHasher();
afterAll(() => hasher.onApplicationShutdown());

test.each([
  ['the password', PASSWORD, true],
  ['the password with its accents typed apart', PASSWORD.normalize('NFD'), true],
  ['another password', 'arvizturo tukorfurogep', false],
  ['no password', '', false],
])('a hash of an earlier release is checked against %s', async (_, password, expected) => {
  expect(await hasher.matches(STORED, password)).toBe(expected);
});

test('a new hash has the same form and cost, and a salt of its own', async () => {
  const [first, second] = await Promise.all([hasher.hash(PASSWORD), hasher.hash(PASSWORD)]);
  expect(first).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$[\w+/]{22}\$[\w+/]{43}$/);
  expect(second).not.toBe(first);
  expect(await hasher.matches(first, PASSWORD)).toBe(true);
});
