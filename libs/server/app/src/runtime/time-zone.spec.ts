import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@scorebook/event-store/testing';
import { zoneOf } from './time-zone';

it.each(['europe/budapest', ':Europe/Budapest', 'posix/Europe/Budapest'])('reads %s by its proper name', (given) => {
  expect(zoneOf(given)).toBe('Europe/Budapest');
});

it("names a zone's file, so that Node follows its summer time", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'zoneinfo/Europe'), { recursive: true });
  writeFileSync(join(folder, 'zoneinfo/Europe/Budapest'), '');
  symlinkSync(join(folder, 'zoneinfo/Europe/Budapest'), join(folder, 'localtime'));
  expect(zoneOf(`:${folder}/localtime`)).toBe('Europe/Budapest');
});
