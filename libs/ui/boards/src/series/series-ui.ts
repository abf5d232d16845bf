import type { AbstractIntlMessages } from 'next-intl';
import type { GameUi } from '../shared/game-ui';
import { FenDetails } from './fen-details';
import { formatScore, SERIES_LENGTHS } from './scoring';

type OwnParts = Pick<
  GameUi,
  | 'kind'
  | 'messages'
  | 'variants'
  | 'blackStarts'
  | 'Table'
  | 'loadRules'
  | 'Rules'
  | 'SettingsFields'
  | 'PositionEditor'
  | 'spell'
>;

function merge(shared: AbstractIntlMessages, own: AbstractIntlMessages): AbstractIntlMessages {
  const merged = Object.entries(own).map(([key, value]) => {
    const common = shared[key];
    return [key, typeof common === 'object' && typeof value === 'object' ? merge(common, value) : value] as const;
  });
  return { ...shared, ...Object.fromEntries(merged) };
}

/** Completes the board of a game that is played as a series, and adds the wording that all such games share. */
export function seriesUi({ messages, ...own }: OwnParts): GameUi {
  return {
    ...own,
    async messages(language) {
      const [shared, ofGame] = await Promise.all([import(`./messages/${language}.json`), messages(language)]);
      return merge(shared.default, ofGame);
    },
    moveList: 'numbered',
    usualClock: 'increment',
    formatScore,
    mirrorable: false,
    defaultChoice: { kind: own.kind, variant: own.variants[0], length: 1 },
    lengthChoices: SERIES_LENGTHS,
    PositionDetails: FenDetails,
  };
}
