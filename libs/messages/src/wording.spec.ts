import { catalogue, languageAmong, Wording, type MessageLoader } from '.';

const en = {
  file: { row: 'Row {row}: {cause}', name: '"{text}" isn\'t a <name>.', role: 'Only an {role} may.' },
  other: { name: 'Another name.' },
};
const hu = {
  file: {
    row: '{row}. sor: {cause}',
    name: '„{text}” nem név.',
    role: 'Csak {role, select, arbiter {bíró} other {{role}}}.',
  },
  other: { name: 'Másik név.' },
};
const loader: MessageLoader = async (language) => ({ default: language === 'hu' ? hu : en });
const say = catalogue<typeof en, 'file'>('file');
const inRow = say('row', { row: 2019, cause: say('name', { text: 'x' }) });

let english: Wording;
let hungarian: Wording;
beforeAll(async () => {
  english = await Wording.load('en', [loader]);
  hungarian = await Wording.load('hu', [loader]);
});

it('words a sentence inside a sentence in the same language, and a number without separators', () => {
  expect(english.format(inRow)).toBe('Row 2019: "x" isn\'t a <name>.');
  expect(hungarian.format(inRow)).toBe('2019. sor: „x” nem név.');
});

it('gives programs the same code and parameters in every language', () => {
  expect(hungarian.word({ ...inRow, line: 3 })).toStrictEqual({
    code: 'row',
    params: { row: 2019, cause: '"x" isn\'t a <name>.' },
    message: '2019. sor: „x” nem név.',
    line: 3,
  });
});

it.each(['{row}', "'{'", '<b>x</b>', '{n, plural, other {#}}', '$&', 'constructor'])(
  'keeps the text %s in a parameter as it is',
  (text) => {
    expect(hungarian.format(say('name', { text }))).toBe(`„${text}” nem név.`);
    expect(hungarian.format(say('role', { role: text }))).toBe(`Csak ${text}.`);
  },
);

it('words the same code by its own catalogue', () => {
  expect(english.format(catalogue<typeof en, 'other'>('other')('name'))).toBe('Another name.');
});

it('keeps the code and parameters of a message that is shown as another', () => {
  expect(english.word({ ...say('role', { role: 'admin' }), shownAs: inRow })).toStrictEqual({
    code: 'role',
    params: { role: 'admin' },
    message: english.format(inRow),
  });
});

it('names a message whose catalogue was not loaded', () => {
  expect(() => english.format({ catalogue: 'chess', code: 'name', params: {} })).toThrow('chess.name');
});

it.each([
  [['de', 'HU-hu', 'en'], 'hu'],
  [['en-GB', 'hu'], 'en'],
  [['hun'], 'en'],
  [[], 'en'],
])('chooses among %p the language %s', (tags, language) => {
  expect(languageAmong(tags)).toBe(language);
});
