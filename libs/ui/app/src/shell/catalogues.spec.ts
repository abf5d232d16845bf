import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { commonCatalogue } from '@scorebook/ui-text';
import { ALL_CATALOGUES } from './catalogues';

const FAMILIES = 'libs/ui/formats/src/families';
const FOLDERS = [
  ...readdirSync('libs/ui').map((library) => `libs/ui/${library}/src`),
  ...readdirSync(FAMILIES).map((family) => `${FAMILIES}/${family}`),
];

test.each(['en', 'hu'] as const)("the app loads every library's catalogue in %s", async (language) => {
  const loaded = await Promise.all([commonCatalogue, ...ALL_CATALOGUES].map((catalogue) => catalogue(language)));
  const written = FOLDERS.map((folder) => `${folder}/messages/${language}.json`)
    .filter(existsSync)
    .map((file) => JSON.parse(readFileSync(file, 'utf8')));

  expect(Object.assign({}, ...loaded.map((module) => module.default))).toEqual(Object.assign({}, ...written));
});
