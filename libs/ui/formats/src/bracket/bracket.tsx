import type { Section } from '@scorebook/contracts';
import { useEntrants, useFixtureText, useIsOwn, useView, ViewLinks } from '@scorebook/ui-fixtures';
import { Stack } from '@scorebook/ui-kit';
import { ResultDialog } from '@scorebook/ui-results';
import { useState, type ReactNode } from 'react';
import type { FormatTab, TournamentProps } from '../core/format-ui';
import { useText } from '../messages';
import { Flight } from './flight';
import { treesOf, type Tree } from './flights';

export const BRACKET_TAB: FormatTab = { id: 'bracket', label: 'formatTabs.bracket', View: Bracket };
export const PLAY_OFF_TAB: FormatTab = { id: 'play-off', label: 'formatTabs.play-off', View: PlayOffs };

/** The third-place match is not among them: it is shown under the main draw. */
const FLIGHTS: readonly Section[] = ['main', 'lower', 'final', 'consolation', 'last-chance'];

function Bracket({ tournament }: TournamentProps): ReactNode {
  const t = useText('bracket');
  const text = useFixtureText(tournament);
  const view = useView();
  const isOwn = useIsOwn(tournament);
  const [own] = useState(
    () => tournament.fixtures.find((fixture) => fixture.status !== 'done' && isOwn(fixture))?.section,
  );
  const trees = treesOf(tournament);
  const sections = FLIGHTS.filter((each) => trees.some(({ section }) => section === each));
  const shown = sections.find((each) => each === (view.text('section') ?? own)) ?? sections[0];

  return (
    <Stack>
      {sections.length > 1 && (
        <ViewLinks
          look="pills"
          label={t('sections')}
          links={sections.map((section) => ({
            text: text.section(section),
            query: { section },
            current: section === shown,
          }))}
        />
      )}
      <Flights
        tournament={tournament}
        trees={trees.filter(({ section }) => section === shown || section === 'third-place')}
      />
    </Stack>
  );
}

function PlayOffs({ tournament }: TournamentProps): ReactNode {
  return (
    <Stack>
      <Flights tournament={tournament} trees={treesOf(tournament).filter(({ section }) => section === 'play-off')} />
    </Stack>
  );
}

function Flights({ tournament, trees }: TournamentProps & { trees: readonly Tree[] }): ReactNode {
  const entrants = useEntrants(tournament);
  const [ruledId, setRuledId] = useState<string>();
  const ruled = tournament.fixtures.find(({ id }) => id === ruledId);
  return (
    <>
      {trees.map((tree) => (
        <Flight key={`${tree.section} ${tree.group}`} {...{ tournament, tree, entrants }} onRule={setRuledId} />
      ))}
      {ruled && (
        <ResultDialog
          key={ruled.matchId}
          tournament={tournament}
          fixture={ruled}
          entrants={entrants}
          onClose={() => setRuledId(undefined)}
        />
      )}
    </>
  );
}
