import type { AuditEntry } from '@scorebook/contracts';
import { digitsOf, useFormats, useGameText, useNames } from '@scorebook/ui-text';
import { useTranslations } from 'next-intl';
import { messageKeyOf } from './message-key';

const PARTS = ['first', 'second', 'player', 'opponent', 'winner', 'other'] as const;
/** Fields that a sentence asks for, and that some events of its type leave out. */
const WHEN_ABSENT = {
  drawn: 'false',
  again: 'false',
  start: 'none',
  dice: 'none',
  die: 'none',
  move: 'none',
  level: 0,
};

export interface EntryText {
  sentence(entry: AuditEntry): string;
  /** Who acted, and for whom. */
  author(entry: Pick<AuditEntry, 'by' | 'onBehalfOf'>): string;
}

export function useEntryText(): EntryText {
  // The keys are the log's own types, which a test holds against the catalogue.
  const t = useTranslations('audit');
  const nameOf = useNames();
  const formats = useFormats();
  const game = useGameText();

  function valuesOf({ params, people, season }: AuditEntry): Record<string, string | number> {
    const kind = String(params.kind);
    const shown = (name: string, show: (value: string) => string): string =>
      params[name] === undefined || params[name] === 'none' ? 'none' : show(String(params[name]));
    const names = Object.fromEntries(PARTS.map((part) => [part, people[part] ? nameOf(people[part]) : 'none']));
    const score = (points: string): string => game.score(kind, Number(points));
    const outcome = t('outcome', {
      ...names,
      type: String(params.outcome).replace('-', '_'),
      won: shown('won', score),
      lost: shown('lost', score),
    });
    return {
      ...WHEN_ABSENT,
      ...params,
      ...names,
      result: outcome,
      ending: shown('reason', (reason) => endingOf(kind, reason)),
      step: shown('step', (code) => game.step(kind, { seat: null, code, params })),
      ...('move' in params && { move: game.move(kind, String(params.move)) }),
      gameName: shown('kind', game.name),
      season: season?.name ?? t('unnamedSeason'),
      playedOn: shown('playedOn', (date) => formats.day(/^\d/.test(date) ? date : null)),
      day: shown('day', formats.day),
      deadline: shown('deadline', formats.day),
      startsAt: shown('startsAt', formats.dateTime),
      endsAt: shown('endsAt', formats.dateTime),
      lastSeen: shown('lastSeen', (at) => t('time', { at: new Date(at) })),
      timeZone: shown('timeZone', (zone) => zone.replaceAll('_', ' ')),
      added: shown('ms', (ms) => digitsOf(Number(ms))),
      rules: shown('rules', (rules) => formats.list(rules.split(' ').map((rule) => t(`rules.${rule}`)))),
    };
  }

  function endingOf(kind: string, reason: string): string {
    return t.has(`endings.${reason}`) ? t(`endings.${reason}`) : (game.reason(kind, reason) ?? 'none');
  }

  return {
    sentence(entry) {
      const key = messageKeyOf(entry.type, entry.params.kind);
      return t.has(key) ? t(key, valuesOf(entry)) : t('unknownEvent');
    },
    author({ by, onBehalfOf }) {
      const name = typeof by === 'string' ? t(`authors.${by}`) : nameOf(by);
      return onBehalfOf ? t('onBehalfOf', { name, player: nameOf(onBehalfOf) }) : name;
    },
  };
}
