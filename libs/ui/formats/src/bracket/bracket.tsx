import type { Section, Tournament } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { isBracket, useEntrants, useFixtureText, useView, ViewLinks } from '@scorebook/ui-fixtures';
import { Stack } from '@scorebook/ui-kit';
import { ResultDialog } from '@scorebook/ui-results';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { Flight } from './flight';

/** The third-place match is not among them: it is shown under the main draw. */
const FLIGHTS: readonly Section[] = ['main', 'lower', 'final', 'consolation', 'last-chance'];

/** The sections of a bracket, or the play-off of any other format. */
export function Bracket({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('bracket');
  const text = useFixtureText(tournament);
  const entrants = useEntrants(tournament);
  const view = useView();
  const { viewer } = useSession();
  const { fixtures } = tournament;
  const [ruledId, setRuledId] = useState<string>();
  const [own] = useState(
    () => fixtures.find(({ status, players }) => status !== 'done' && viewer && players.includes(viewer.id))?.section,
  );
  const ruled = fixtures.find(({ id }) => id === ruledId);
  const has = (section: Section): boolean => fixtures.some((fixture) => fixture.section === section);
  const sections = isBracket(tournament) ? FLIGHTS.filter(has) : [];
  const shown = sections.find((each) => each === (view.text('section') ?? own)) ?? sections[0] ?? 'play-off';
  const props = { tournament, entrants, onRule: setRuledId };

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
      <Flight key={shown} section={shown} {...props} />
      {has('third-place') && <Flight section="third-place" {...props} />}
      {ruled && (
        <ResultDialog
          key={ruled.matchId}
          tournament={tournament}
          fixture={ruled}
          entrants={entrants}
          onClose={() => setRuledId(undefined)}
        />
      )}
    </Stack>
  );
}
