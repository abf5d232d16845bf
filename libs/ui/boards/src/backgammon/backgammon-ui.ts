import type { GameUi } from '../game-ui';
import { PositionDetails } from './position-details';
import { DEFAULT_LENGTH, MATCH_LENGTHS, SettingsFields } from './settings-fields';
import { Table } from './table/table';

export const backgammonUi: GameUi = {
  kind: 'backgammon',
  Table,
  mirrorable: true,
  SettingsFields,
  defaultChoice: { kind: 'backgammon', length: DEFAULT_LENGTH },
  lengthChoices: MATCH_LENGTHS,
  PositionDetails,
};
