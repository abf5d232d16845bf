import { SeriesFields } from '../series/series-fields';
import { seriesUi } from '../series/series-ui';
import { onDemand } from '../shared/on-demand';
import type en from './messages/en.json';

const variants: readonly (keyof typeof en.variants)[] = ['standard', 'chess960'];

export const chessUi = seriesUi({
  kind: 'chess',
  messages: async (language) => (await import(`./messages/${language}.json`)).default,
  variants,
  spell: (move, notation) =>
    notation === 'hu' ? move.replace(/[QRBN]/g, (letter) => 'VBFH'.charAt('QRBN'.indexOf(letter))) : move,
  Table: onDemand(async () => (await import('./live')).Table),
  loadRules: async () => (await import('./live')).rules,
  Rules: onDemand(async () => (await import('./rules-page')).Rules),
  PositionEditor: onDemand(async () => (await import('./position-editor')).PositionEditor),
  SettingsFields: (props) => <SeriesFields {...props} variants={variants} />,
});
