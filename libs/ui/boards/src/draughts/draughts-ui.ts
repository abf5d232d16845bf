import { seriesUi } from '../series/series-ui';
import { onDemand } from '../shared/on-demand';
import { BLACK_STARTS, VARIANTS } from './choice';
import { SettingsFields } from './settings-fields';

export const draughtsUi = seriesUi({
  kind: 'draughts',
  messages: async (language) => (await import(`./messages/${language}.json`)).default,
  variants: VARIANTS,
  blackStarts: BLACK_STARTS,
  Table: onDemand(async () => (await import('./live')).Table),
  loadRules: async () => (await import('./live')).rules,
  Rules: onDemand(async () => (await import('./rules-page')).Rules),
  PositionEditor: onDemand(async () => (await import('./position-editor')).PositionEditor),
  SettingsFields,
});
