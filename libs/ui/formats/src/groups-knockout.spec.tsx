/** @jest-environment ./tools/jest-dom.cjs */
import type { GroupTable, Standings } from '@scorebook/contracts';
import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { formatTabs, RulesInWords } from './registry/parts';
import { modulesOf } from './setup/outline';
import { switchedTo, withGame, PRESETS } from './setup/presets';
import { setUpProps } from './testing/set-up';
import { show } from './testing/show';
import { drawnTournament, PLAYERS } from './testing/tournaments';

const { Shape, Fields } = modulesOf('groups-knockout').setUp;
const tournament = drawnTournament('groups-knockout');
const viewOf = (tab: string) => formatTabs(tournament).find(({ id }) => id === tab)!.View;
const listed = (role: string, name: string) =>
  within(screen.getByRole(role, { name }))
    .getAllByRole('listitem')
    .map(({ textContent }) => textContent.trim());

describe('the set-up', () => {
  test('shows the snake by name when the players are seeded by hand', async () => {
    const page = await show(<Shape {...setUpProps('groupsKnockout', { draw: 'seeded' })} />);
    expect(listed('region', 'Group A')).toEqual(['1 Anna', '4 Dan', '5 Eva', '8 Hana']);
    expect(listed('region', 'Group B')).toEqual(['2 Béla', '3 Cora', '6 Feri', '7 Gus']);
    expect(page.textContent).toContain('3 rounds in the groups, then 4 players in a knockout of 2 rounds.');
  });

  test('deals by the typed ratings once every player has one', async () => {
    const ratings = Object.fromEntries(PLAYERS.map(({ id }, index) => [id, 1500 + index]));
    await show(<Shape {...setUpProps('groupsKnockout', { ratings })} />);
    expect(listed('region', 'Group A')).toEqual(['1 Hana', '4 Eva', '5 Dan', '8 Anna']);
  });

  test.each([{ draw: 'rating' }, { draw: 'lot' }, { draw: 'seeded', rules: { rowLots: true } }] as const)(
    'names nobody where the order is not known yet: %j',
    async (plan) => {
      await show(<Shape {...setUpProps('groupsKnockout', plan)} />);
      expect(listed('region', 'Group A')).toEqual(['Seed 1', 'Seed 4', 'Seed 5', 'Seed 8']);
    },
  );

  test.each([{ groups: 5 }, { groups: 4, advance: 3 }, { groups: 1, advance: 1 }])(
    'warns that eight players cannot play %j',
    async (rules) => {
      const page = await show(<Shape {...setUpProps('groupsKnockout', { rules })} />);
      expect(page.textContent).toMatch(/^These groups do not work for 8 players/);
    },
  );

  test('asks how many groups there are and how many go up', async () => {
    const props = setUpProps('groupsKnockout');
    await show(Fields && <Fields {...props} />);
    await userEvent.type(screen.getByPlaceholderText('2, to suit the field'), '4');
    await userEvent.selectOptions(screen.getByLabelText('Going up'), 'The winner of each group');
    expect(jest.mocked(props.setRules).mock.calls).toEqual([[{ groups: 4 }], [{ advance: 1 }]]);
  });

  test('follows the game with its usual tie-breaks, and never shares a place', () => {
    const { plan } = setUpProps('clubSwiss');
    const groups = {
      ...plan,
      ...switchedTo(
        PRESETS.find(({ id }) => id === 'groupsKnockout')!,
        plan,
      ),
    };
    expect(groups.rules).toMatchObject({ tiebreaks: ['DE', 'SB'], tieRule: 'lot' });
    expect(withGame({ ...plan.choice, kind: 'backgammon' }, groups).rules?.tiebreaks).toEqual(['DE', 'PD']);
  });
});

test('the rules tell the groups’ match length once, and then the knockout’s by round', async () => {
  const page = await show(
    <RulesInWords tournament={{ ...tournament, kind: 'backgammon', lengths: [3, 3, 3, 5, 7] }} />,
  );
  expect(page.textContent).toContain('Group matches3-point matchSemi-final5-point matchFinal7-point match');
});

test('until it is drawn, the bracket names the places that will fill it', async () => {
  const Bracket = viewOf('bracket');
  await show(<Bracket tournament={tournament} />);
  const matches = within(screen.getByRole('region', { name: 'Semi-finals' })).getAllByRole('article');
  expect(matches.map((match) => match.getAttribute('aria-label'))).toEqual([
    'Group A, 1st vs Group B, 2nd',
    'Group B, 1st vs Group A, 2nd',
  ]);
});

test('a group’s table marks who goes up, passes over a player who has left, and lists its games', async () => {
  const rows = ['Anna', 'Dan', 'Eva', 'Hana'].map((player, index): GroupTable['rows'][number] => ({
    ...{ player, name: player, rank: index + 1, points: 3 - index, won: 3 - index, drawn: 0, lost: index },
    ...{ tiebreaks: {}, decidedBy: null, remaining: 0, round: 3, out: false, wonSection: false },
    section: 'main',
    status: player === 'Dan' ? 'withdrawn' : 'active',
    qualified: player === 'Anna' || player === 'Eva',
  }));
  const groups = [{ group: 'A', advance: 2, kept: true, rows }];
  const standings: Standings = { position: 1, tiebreaks: [], rows, annulled: [], groups };
  const Groups = viewOf('groups');
  const page = await show(<Groups tournament={tournament} />, { standings });

  const names = screen.getAllByRole('rowheader').map(({ textContent }) => textContent);
  expect(names).toEqual(['AnnaGoes up', 'DanWithdrawn', 'EvaGoes up', 'Hana']);
  expect(page.querySelector('[data-cut]')?.textContent).toBe('EvaGoes up');
  expect(listed('list', 'Games of group A')).toHaveLength(6);
  expect(page.textContent).toContain('Group A was corrected after the next stage had begun');
});
