import { Button, Dialog, Notice, Row, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { ErrorNotice } from './error-notice';

export interface FormProps {
  status: { isPending: boolean; isSuccess?: boolean; error: unknown };
  submitLabel: string;
  /** Shown once the write has succeeded. */
  doneText?: string;
  danger?: boolean;
  incomplete?: boolean;
  /** `field` reads a named control. */
  onSubmit: (field: (name: string) => string) => void;
  onCancel?: () => void;
  children?: ReactNode;
}

export function Form(props: FormProps): ReactNode {
  const { status, submitLabel, doneText, danger, incomplete, onSubmit, onCancel, children } = props;
  const t = useText('common');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const values = new FormData(event.currentTarget);
        onSubmit((name) => String(values.get(name) ?? ''));
      }}
    >
      <Stack>
        {children}
        <ErrorNotice error={status.error} />
        {status.isSuccess && doneText && <Notice tone="success">{doneText}</Notice>}
        <Row justify={onCancel && 'end'}>
          {onCancel && <Button onClick={onCancel}>{t('cancel')}</Button>}
          <Button type="submit" variant={danger ? 'danger' : 'primary'} disabled={incomplete || status.isPending}>
            {submitLabel}
          </Button>
        </Row>
      </Stack>
    </form>
  );
}

export function FormDialog({ title, ...form }: FormProps & { title: string; onCancel: () => void }): ReactNode {
  return (
    <Dialog open title={title} onClose={form.onCancel}>
      <Form {...form} />
    </Dialog>
  );
}
