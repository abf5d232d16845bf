import { arena } from '@scorebook/formats-arena';
import { consolation, doubleElimination, knockout } from '@scorebook/formats-brackets';
import type { Format } from '@scorebook/formats-core';
import { groupsKnockout } from '@scorebook/formats-groups-knockout';
import { keizer } from '@scorebook/formats-keizer';
import { ladder, type LadderEvent } from '@scorebook/formats-ladder';
import { listed } from '@scorebook/formats-listed';
import { roundRobin } from '@scorebook/formats-round-robin';
import { lives, swiss } from '@scorebook/formats-swiss';
import type { MessageLoader } from '@scorebook/messages';

// prettier-ignore
const MODULES = [
  knockout,
  doubleElimination,
  consolation,
  swiss,
  lives,
  roundRobin,
  groupsKnockout,
  keizer,
  ladder,
  arena,
  listed,
] as const;

type RulesOf<Formats> = Formats extends readonly [Format<infer Own>, ...infer Others] ? Own & RulesOf<Others> : unknown;

/** The own rules of all formats together. */
export type FormatRules = RulesOf<typeof MODULES>;

/** The own events of all formats together. */
export type FormatEvent = LadderEvent;

export type AnyFormat = Format<FormatRules>;

export const FORMATS: readonly AnyFormat[] = MODULES;

export const formatMessages: readonly MessageLoader[] = FORMATS.flatMap(({ messages = [] }) => messages);

export function findFormat(id: string): AnyFormat | undefined {
  return FORMATS.find((format) => format.id === id);
}
