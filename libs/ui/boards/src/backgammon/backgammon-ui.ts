import type { GameUi } from '../shared/game-ui';
import { onDemand } from '../shared/on-demand';
import { PositionDetails } from './position-details';
import { DEFAULT_LENGTH, MATCH_LENGTHS, SettingsFields } from './settings-fields';

export const backgammonUi: GameUi = {
  kind: 'backgammon',
  messages: async (language) => (await import(`./messages/${language}.json`)).default,
  variants: ['standard'],
  Table: onDemand(async () => (await import('./live')).Table),
  loadRules: async () => (await import('./live')).rules,
  Rules: onDemand(async () => (await import('./rules/rules')).Rules),
  PositionEditor: onDemand(async () => (await import('./position-editor')).PositionEditor),
  moveList: 'turns',
  usualClock: 'delay',
  formatScore: String,
  figures: [
    { name: 'gamesWon', outOf: ['gamesWon', 'gamesLost'] },
    { name: 'gammonsWon', outOf: ['gamesWon'] },
    { name: 'backgammonsWon', outOf: ['gamesWon'] },
    { name: 'gammonsLost', outOf: ['gamesLost'] },
    { name: 'doublesOffered' },
    { name: 'offersTaken', outOf: ['doublesOffered'] },
    { name: 'doublesTaken', outOf: ['doublesReceived'] },
    { name: 'doublesDropped', outOf: ['doublesReceived'] },
  ],
  drawless: true,
  mirrorable: true,
  SettingsFields,
  defaultChoice: { kind: 'backgammon', length: DEFAULT_LENGTH },
  lengthChoices: MATCH_LENGTHS,
  PositionDetails,
};
