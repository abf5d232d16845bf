import { findGame } from '@scorebook/games';
import type { ReadOptions, Section } from '@scorebook/games-core';
import { audited, type AuditedMatch } from './audited-match';

export interface SectionJob {
  readonly kind: string;
  readonly formatId: string;
  readonly options: ReadOptions;
  readonly section: Section;
}

/** Null for a section that did not end between games. */
export type SectionAnswer = readonly AuditedMatch[] | null;

export function readSection({ kind, formatId, options, section }: SectionJob): SectionAnswer {
  const sections = findGame(kind)?.formats.find(({ id }) => id === formatId)?.sections;
  const matches: AuditedMatch[] = [];
  return sections?.read(section, options, (match) => matches.push(audited(kind, match))) ? matches : null;
}
