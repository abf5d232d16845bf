import type { AttachQuery } from '@scorebook/contracts';
import { checkSize, isRefusal, useWrite, write } from '@scorebook/ui-api';
import { Button, Choice, FieldGroup, FileDrop, Row, Stack } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import { Report } from '@scorebook/ui-records';
import { useState, type ReactNode } from 'react';
import { useText } from './messages';
import { correctionOf, DependentsField, ReasonField, type RulingFormProps } from './ruling-fields';

/** What the server has asked about the chosen file. */
interface Questions {
  readonly names?: { readonly first: string; readonly second: string };
  readonly reason?: boolean;
}

export function AttachForm({ path, tournament, fixture, players, entrants, onClose }: RulingFormProps): ReactNode {
  const t = useText('result');
  const common = useText('common');
  const [file, setFile] = useState<File>();
  const [questions, setQuestions] = useState<Questions>({});

  const attach = useWrite(async ({ file, ...query }: AttachQuery & { file: File }) => {
    checkSize(file);
    try {
      return await write('POST /tournaments/{id}/fixtures/{fixture}/file', {
        path,
        query: { filename: file.name, ...query },
        body: file,
      });
    } catch (error) {
      if (isRefusal(error, 'reason-needed')) {
        setQuestions({ ...questions, reason: true });
      } else if (isRefusal(error, 'players-unclear')) {
        const name = (side: string): string => String(error.problem.params?.[side] || common('unnamed'));
        setQuestions({ ...questions, names: { first: name('first'), second: name('second') } });
      } else {
        throw error;
      }
      return null;
    }
  });

  if (attach.data) {
    return (
      <Stack>
        <Report report={attach.data} />
        <Row justify="end">
          <Button autoFocus variant="primary" onClick={onClose}>
            {common('close')}
          </Button>
        </Row>
      </Stack>
    );
  }

  return (
    <Form
      status={attach}
      submitLabel={t('attach')}
      incomplete={!file}
      onCancel={onClose}
      onSubmit={(field) =>
        file &&
        attach.mutate({
          file,
          variant: tournament.variant,
          first: field('first') || undefined,
          revision: fixture.revision,
          ...correctionOf(field),
        })
      }
    >
      <FileDrop
        label={file?.name ?? t('drop')}
        hint={t(file ? 'dropAnother' : 'dropHint')}
        onFiles={([chosen]) => {
          setFile(chosen);
          setQuestions({});
          attach.reset();
        }}
      />
      {questions.names && (
        <FieldGroup label={t('whoIsWho', questions.names)}>
          {players.map((id) => (
            <Choice key={id} type="radio" name="first" value={id} required label={entrants.name(id)} />
          ))}
        </FieldGroup>
      )}
      {questions.reason && (
        <>
          <ReasonField />
          <DependentsField tournament={tournament} fixture={fixture} />
        </>
      )}
    </Form>
  );
}
