import type { NewTournament } from '@scorebook/contracts';
import { setupFrom } from '@scorebook/domain';
import { PRESETS } from '@scorebook/ui-formats';
import { newSection, sectionRequest } from './plan';

const SCHEDULE = ['10:00', '14:00', '18:00'].map((time) => ({ day: '2027-03-06', time }));

it.each(PRESETS.map(({ id }) => id))('sets up a section of the kind %s before anyone has entered', (preset) => {
  const section = { ...newSection('first'), name: 'Open', preset };
  const { tournament } = sectionRequest(section, { kind: 'chess', variant: 'standard' }, SCHEDULE);
  const { teamRules: _, ...request } = tournament as NewTournament;
  expect(setupFrom({ ...request, players: [] })).toMatchObject({ ok: true });
});
