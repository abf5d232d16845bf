import type { ImportQuestion } from '@scorebook/contracts';
import { FieldGrid, SelectField } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Decisions } from './job';
import { Ask, Paged } from './lists';

/** From so many players on, one choice can answer for all. */
const MANY = 4;

interface QuestionsProps {
  questions: readonly ImportQuestion[];
  answers: Decisions['answers'];
  onAnswer: (answers: Decisions['answers']) => void;
}

/** Nothing is chosen beforehand, so that a guess is never stored unchecked. */
export function Questions({ questions, answers, onAnswer }: QuestionsProps): ReactNode {
  const t = useTranslations('imports.questions');
  if (questions.length === 0) return null;
  const isAboutPlayer = ({ params }: ImportQuestion): boolean => 'name' in params;
  const players = questions.filter(isAboutPlayer);
  const nameOf = (choice: string): string => (t.has(`choices.${choice}`) ? t(`choices.${choice}`) : choice);

  const field = (asked: readonly ImportQuestion[], label: string, hint?: string): ReactNode => {
    const given = new Set(asked.map(({ id }) => answers[id]));
    return (
      <SelectField
        key={asked[0]?.id}
        label={label}
        hint={hint}
        unset={t('choose')}
        values={asked[0]?.choices.filter((choice) => asked.every(({ choices }) => choices.includes(choice))) ?? []}
        value={given.size === 1 ? [...given][0] : undefined}
        nameOf={nameOf}
        onChange={(choice = '') => onAnswer({ ...answers, ...Object.fromEntries(asked.map(({ id }) => [id, choice])) })}
      />
    );
  };
  const fieldOf = (question: ImportQuestion): ReactNode => {
    const { code, params } = question;
    return field([question], String(params['name'] ?? t(`labels.${code}`)), t(`hints.${code}`, params));
  };

  return (
    <Ask title={t('title')}>
      {questions.filter((question) => !isAboutPlayer(question)).map(fieldOf)}
      <>{players.length >= MANY && field(players, t('everyone', { count: players.length }))}</>
      {players.length > 0 && (
        <Paged items={players} size={30}>
          {(shown) => <FieldGrid>{shown.map(fieldOf)}</FieldGrid>}
        </Paged>
      )}
    </Ask>
  );
}
