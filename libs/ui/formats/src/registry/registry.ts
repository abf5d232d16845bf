import type { FormatUi } from '../core/format-ui';
import { arenaUi } from '../families/arena';
import { consolationUi, doubleEliminationUi, knockoutUi } from '../families/brackets';
import { groupsKnockoutUi } from '../families/groups-knockout';
import { keizerUi } from '../families/keizer';
import { ladderUi } from '../families/ladder';
import { listedUi } from '../families/listed';
import { roundRobinUi } from '../families/round-robin';
import { livesUi, swissUi } from '../families/swiss';

/** In the order that the set-up form offers them. */
export const FORMAT_UIS: readonly FormatUi[] = [
  swissUi,
  keizerUi,
  roundRobinUi,
  knockoutUi,
  consolationUi,
  doubleEliminationUi,
  livesUi,
  groupsKnockoutUi,
  ladderUi,
  arenaUi,
  listedUi,
];

/** Undefined where the server has been upgraded since the page was loaded. */
export function findFormatUi(id: string): FormatUi | undefined {
  return FORMAT_UIS.find((ui) => ui.id === id);
}
