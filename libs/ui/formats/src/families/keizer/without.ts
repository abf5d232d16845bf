import type { CommonRule } from '../../core/format-ui';

export const WITHOUT: readonly CommonRule[] = ['scoring', 'tiebreaks', 'corrections', 'byes'];
