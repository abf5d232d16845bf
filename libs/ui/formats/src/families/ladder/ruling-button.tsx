import { useWrite } from '@scorebook/ui-api';
import { Button } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { ReasonField } from '@scorebook/ui-results';
import { useState, type ReactNode } from 'react';

type Fields = (name: string) => string;

interface RulingButtonProps {
  label: string;
  question: string;
  /** `reason` is among the fields. */
  perform: (field: Fields) => Promise<unknown>;
  /** What follows from it, and any further fields. */
  children: ReactNode;
}

export function RulingButton({ label, question, perform, children }: RulingButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const ruling = useWrite(perform, () => setAsking(false));

  function ask(): void {
    ruling.reset();
    setAsking(true);
  }

  return (
    <>
      <Button size="small" variant="quiet" onClick={ask}>
        {label}
      </Button>
      {asking && (
        <FormDialog
          title={question}
          status={ruling}
          submitLabel={label}
          onSubmit={(field) => ruling.mutate(field)}
          onCancel={() => setAsking(false)}
        >
          {children}
          <ReasonField />
        </FormDialog>
      )}
    </>
  );
}
