import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { SMTPServer } from 'smtp-server';
import { openHall, PHONE } from './browser/hall';
import { eventually, expectText, main } from './browser/reading';

const hall = openHall();
const received: string[] = [];
const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onData: (stream, _session, done) => void text(stream).then((mail) => (received.push(mail), done())),
});
beforeAll(() => new Promise<void>((resolve) => smtp.listen(0, '127.0.0.1', resolve)));
afterAll(() => new Promise<void>((resolve) => smtp.close(() => resolve())));

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const bell = (page: Page) => page.getByRole('banner').getByRole('link', { name: /^Waiting for you/ });

test('a member chooses mail and a calendar, and a challenge reaches the inbox and the bell', async () => {
  const admin = await hall.signIn(await hall.addMember('Ada', 'admin'));
  await admin.goto('/club/');
  await admin.getByRole('link', { name: 'Mail server' }).click();
  await admin.getByLabel('Server name').fill('127.0.0.1');
  await admin.getByLabel('Encryption').selectOption('none');
  await admin.getByLabel('Port').fill(String((smtp.server.address() as AddressInfo).port));
  await admin.getByLabel('Sender’s address').fill('post@club.invalid');
  await press(admin, 'Save');
  await press(admin, 'Send a test message');
  await expectText(main(admin), 'The server took the message');

  const [annaId, belaId] = [await hall.addMember('Anna'), await hall.addMember('Béla')];
  const bela = await hall.signIn(belaId, PHONE);
  await bela.goto('/notices/');
  await expectText(main(bela), 'Nothing is waiting for you');
  await press(bela, 'Get my calendar’s address');
  const feed = await bela.getByLabel('Your calendar’s address').inputValue();
  expect(await bela.evaluate(async (url) => (await fetch(url)).text(), feed)).toMatch(/^BEGIN:VCALENDAR/);
  await bela.getByLabel('I am challenged').check();
  await bela.getByLabel('E-mail address').fill('bela@members.invalid');
  await press(bela, 'Save');
  await expectText(main(bela), 'type the code that was sent to bela@members.invalid');
  await bela.getByLabel('Code').fill(/Your code: (\d+)/.exec(received.at(-1)!)![1]!);
  await press(bela, 'Confirm the address');
  await expectText(main(bela), 'Messages go to bela@members.invalid');

  // At another board, where the bell must cost no request and no script.
  const other = await hall.api<{ id: string }>('POST', 'matches', { kind: 'chess', players: [belaId, annaId] });
  await bela.goto(`/match/?id=${other.id}`);
  await bela.locator('[data-square]').first().waitFor();
  await bela.getByRole('banner').getByText('Connected').waitFor({ state: 'attached' });
  const anna = await hall.signIn(annaId);
  const requests: string[] = [];
  bela.on('request', (request) => requests.push(request.url()));
  expect(await bell(bela).count()).toBe(0);
  await anna.evaluate(
    async (players) => {
      const { csrfToken } = await (await fetch('/api/session')).json();
      const headers = { 'content-type': 'application/json', 'x-csrf-token': csrfToken };
      await fetch('/api/matches', { method: 'POST', headers, body: JSON.stringify({ kind: 'draughts', players }) });
    },
    [annaId, belaId],
  );
  await expectText(bell(bela), '1');
  expect(requests.filter((url) => !url.endsWith('/presence'))).toEqual([]);

  await bell(bela).click();
  await expectText(main(bela), 'You are challenged Against Anna');
  await eventually(async () => expect(received.at(-1)).toContain('Subject: Anna has challenged you'));
  await bela.getByRole('link', { name: 'Answer' }).click();
  await bela.getByRole('button', { name: /Accept/ }).waitFor();
});
