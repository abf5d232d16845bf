import { Button, type ButtonLook } from '@scorebook/ui-kit';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FormDialog } from './form';

interface ConfirmButtonProps extends ButtonLook {
  label: string;
  icon?: ReactNode;
  question: string;
  consequence: string;
  /** For a step that loses nothing. */
  harmless?: boolean;
  perform: () => Promise<unknown>;
  /** Leaves a page whose subject is gone, before refreshing it would fail. */
  leave?: () => void;
}

/** A button that asks first, and shows a refusal in the same dialog. */
export function ConfirmButton(props: ConfirmButtonProps): ReactNode {
  const { label, icon, question, consequence, harmless, perform, leave, ...look } = props;
  const [asking, setAsking] = useState(false);
  const client = useQueryClient();
  const action = useMutation({
    mutationFn: perform,
    onSuccess: async () => {
      if (leave) return leave();
      await client.invalidateQueries();
      close();
    },
  });

  function close(): void {
    setAsking(false);
    action.reset();
  }

  return (
    <>
      <Button {...look} onClick={() => setAsking(true)}>
        {icon}
        {label}
      </Button>
      {asking && (
        <FormDialog
          title={question}
          status={action}
          submitLabel={label}
          danger={!harmless}
          onSubmit={() => action.mutate()}
          onCancel={close}
        >
          <p>{consequence}</p>
        </FormDialog>
      )}
    </>
  );
}
