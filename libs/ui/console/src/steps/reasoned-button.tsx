import { useWrite } from '@scorebook/ui-api';
import { Button, type ButtonLook } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { ReasonField } from '@scorebook/ui-results';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

interface ReasonedButtonProps extends ButtonLook {
  label: string;
  question: string;
  danger?: boolean;
  disabled?: boolean;
  reasonOptional?: boolean;
  perform: (reason: string | undefined) => Promise<unknown>;
  /** What the step does. */
  children: ReactNode;
}

/** A button for a ruling, which says what follows from it and asks for the reason. */
export function ReasonedButton(props: ReasonedButtonProps): ReactNode {
  const { label, question, danger, reasonOptional, perform, children, ...button } = props;
  const t = useText('console');
  const [asking, setAsking] = useState(false);
  const ruling = useWrite(perform, () => setAsking(false));

  function ask(): void {
    ruling.reset();
    setAsking(true);
  }

  return (
    <>
      <Button {...button} onClick={ask}>
        {label}
      </Button>
      {asking && (
        <FormDialog
          title={question}
          status={ruling}
          submitLabel={label}
          danger={danger}
          onSubmit={(field) => ruling.mutate(field('reason').trim() || undefined)}
          onCancel={() => setAsking(false)}
        >
          {children}
          <ReasonField optional={reasonOptional} hint={t('reasonHint')} />
        </FormDialog>
      )}
    </>
  );
}
