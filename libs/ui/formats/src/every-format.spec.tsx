/** @jest-environment ./tools/jest-dom.cjs */
import { FORMATS, OFFERED_FORMATS } from '@scorebook/formats';
import { defaultChoice } from '@scorebook/ui-play';
import { useTranslations } from 'next-intl';
import { FormatInConsole, formatTabs, RulesInWords } from './registry/parts';
import { FORMAT_UIS } from './registry/registry';
import { useFormatName } from './registry/use-format-name';
import { MoreRules } from './setup/more-rules';
import { modulesOf } from './setup/outline';
import { PRESETS } from './setup/presets';
import { planOf, requestOf } from './setup/request';
import { setUpProps } from './testing/set-up';
import { show } from './testing/show';
import { drawnTournament } from './testing/tournaments';

const idsOf = (formats: readonly { id: string }[]) => formats.map(({ id }) => id).sort();
const Text = ({ of }: { of: string }) => useTranslations()(of);
const Name = ({ format }: { format: string }) => useFormatName({ format });
const textOf = async (...args: Parameters<typeof show>) => (await show(...args)).textContent;

test('the screens have the formats that the rules have, and offer those that can be set up', () => {
  expect(idsOf(FORMAT_UIS)).toEqual(idsOf(FORMATS));
  expect(idsOf(FORMAT_UIS.filter(({ setUp }) => setUp))).toEqual(idsOf(OFFERED_FORMATS));
});

describe.each(['en', 'hu'] as const)('in %s', (language) => {
  test.each(PRESETS)('the preset $id has its words, fields and shape', async ({ id, format, text }) => {
    const { Fields, Shape } = modulesOf(format).setUp;
    // Backgammon is offered the most fields.
    const props = setUpProps(id, { choice: defaultChoice('backgammon') });
    const parts = [
      <Text key="label" of={`${text}.label`} />,
      <Text key="hint" of={`${text}.hint`} />,
      <Shape key="shape" {...props} />,
      <MoreRules key="more" {...props} />,
      ...(Fields ? [<Fields key="fields" {...props} />] : []),
    ];
    for (const part of parts) expect(await textOf(part, { language })).toMatch(/\w/);
  });

  test.each([
    ...FORMAT_UIS.map(({ id }) => [id, {}] as const),
    ...PRESETS.flatMap(({ format, fixed }) => (fixed ? [[format, fixed] as const] : [])),
  ])('%s with %j has its name, rules in words and tabs', async (format, rules) => {
    const tournament = drawnTournament(format, rules);
    const { name, nextStage } = FORMAT_UIS.find(({ id }) => id === format)!;
    const tabs = formatTabs(tournament);
    const keys = [
      name(tournament.rules),
      ...tabs.map(({ label }) => label),
      ...(nextStage ? ['title', 'hint', 'label'].map((part) => `${nextStage}.${part}`) : []),
    ];
    for (const key of keys) expect(await textOf(<Text of={key} />, { language })).toMatch(/\w/);
    expect(await textOf(<RulesInWords tournament={tournament} />, { language })).toMatch(/^(Format|Lebonyolítás)./);
    for (const { View } of tabs)
      expect((await show(<View tournament={tournament} />, { language })).children).not.toHaveLength(0);
  });
});

test.each(OFFERED_FORMATS)('a draft of $id that is saved unchanged keeps its own rules', ({ id, rules }) => {
  const draft = drawnTournament(id, { thirdPlace: true, lives: 3, cycles: 2, consolationLength: 2, accelerated: true });
  const own = Object.entries(draft.rules).filter(([name]) => name in rules);
  expect(requestOf(draft.name, planOf(draft))).toMatchObject({ format: id, ...Object.fromEntries(own) });
});

test('a rule of a format that was chosen earlier is not sent', () => {
  const { plan } = setUpProps('clubSwiss', { rules: { thirdPlace: true, cycles: 2 } });
  expect(requestOf('Cup', plan)).toMatchObject({ thirdPlace: undefined, cycles: undefined, lateByes: 1 });
});

test('a format that the page does not know is not taken for another: the page says that it is out of date', async () => {
  const tournament = { ...drawnTournament('knockout'), format: 'pyramid' };
  const [{ View }] = formatTabs(tournament);
  expect(await textOf(<Name format="pyramid" />)).toBe('Unknown format');
  for (const Part of [View, RulesInWords, FormatInConsole])
    expect(await textOf(<Part tournament={tournament} />)).toMatch(/^This page is out of date/);
});
