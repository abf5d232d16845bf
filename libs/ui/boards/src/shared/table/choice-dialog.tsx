import { Button, Dialog, Muted, Stack } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

export interface DialogChoice {
  readonly label: ReactNode;
  choose(): void;
}

interface ChoiceDialogProps {
  readonly title: string;
  readonly explanation: string;
  readonly choices: readonly DialogChoice[];
  readonly variant: 'danger' | 'secondary';
  readonly open: boolean;
  onClose(): void;
}

/** Asks before a game is brought to an end. */
export function ChoiceDialog({ title, explanation, choices, variant, open, onClose }: ChoiceDialogProps): ReactNode {
  const t = useTranslations('boards');
  return (
    <Dialog title={title} open={open} onClose={onClose}>
      <Stack gap="s">
        <Muted>{explanation}</Muted>
        {choices.map(({ label, choose }, index) => (
          <Button
            key={index}
            variant={variant}
            onClick={() => {
              onClose();
              choose();
            }}
          >
            {label}
          </Button>
        ))}
        {/* The dialog opens on the harmless choice. It looks for the attribute, which React's autoFocus omits. */}
        <Button ref={(button) => button?.setAttribute('autofocus', '')} variant="secondary" onClick={onClose}>
          {t('keepPlaying')}
        </Button>
      </Stack>
    </Dialog>
  );
}
