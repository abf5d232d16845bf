import { readdirSync } from 'node:fs';
import { ROUTES } from '.';

test("every route of a feature's table is in the whole table, and belongs to that feature alone", async () => {
  const files = readdirSync(__dirname).filter((file) => !/^(index|route)\.ts$|\.spec\.ts$/.test(file));
  const modules = await Promise.all(files.map((file): Promise<Record<string, object>> => import(`./${file}`)));
  const names = modules.flatMap((module) => Object.values(module).flatMap((table) => Object.keys(table)));
  expect(names.sort()).toEqual(Object.keys(ROUTES).sort());
});
