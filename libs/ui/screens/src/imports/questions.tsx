import type { ImportQuestion } from '@scorebook/contracts';
import { Button, Row, Stack } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { SelectField } from '../parts/select-field';

/** From so many players on, one choice can answer for all. */
const MANY = 4;

interface QuestionsProps {
  questions: readonly ImportQuestion[];
  onAnswer: (answers: Record<string, string>) => void;
}

/** Nothing is chosen beforehand, so that no guess is stored for want of a look. */
export function Questions({ questions, onAnswer }: QuestionsProps): ReactNode {
  const t = useTranslations('imports.questions');
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const players = questions.filter(({ params }) => 'name' in params);
  const nameOf = (choice: string): string => (t.has(`choices.${choice}`) ? t(`choices.${choice}`) : choice);

  const field = (asked: readonly ImportQuestion[], label: string, hint?: string): ReactNode => {
    const given = new Set(asked.map(({ id }) => answers[id]));
    return (
      <SelectField
        key={asked.map(({ id }) => id).join()}
        label={label}
        hint={hint}
        unset={t('choose')}
        values={asked[0]?.choices ?? []}
        value={given.size === 1 ? [...given][0] : undefined}
        nameOf={nameOf}
        onChange={(choice = '') =>
          setAnswers({ ...answers, ...Object.fromEntries(asked.map(({ id }) => [id, choice])) })
        }
      />
    );
  };
  const fieldOf = (question: ImportQuestion): ReactNode => {
    const { code, params } = question;
    return field([question], String(params['name'] ?? t(`labels.${code}`)), t(`hints.${code}`, params));
  };

  return (
    <Stack>
      {questions.filter((question) => !players.includes(question)).map(fieldOf)}
      {players.length >= MANY && field(players, t('everyone', { count: players.length }))}
      {players.map(fieldOf)}
      <Row>
        <Button variant="primary" disabled={questions.some(({ id }) => !answers[id])} onClick={() => onAnswer(answers)}>
          {t('submit')}
        </Button>
      </Row>
    </Stack>
  );
}
