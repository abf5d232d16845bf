import type { FormatUi } from '../../core/format-ui';
import { ListedView } from './listed-view';
import { messages } from './messages';
import { ListedRules } from './rules';

export const listedUi: FormatUi = {
  id: 'listed',
  messages,
  name: () => 'listed.name',
  Rules: ListedRules,
  tabs: () => [{ id: 'games', label: 'formatTabs.games', View: ListedView }],
};
