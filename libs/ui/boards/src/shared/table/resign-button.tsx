import { IconButton } from '@scorebook/ui-kit';
import { Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { ChoiceDialog, type DialogChoice } from './choice-dialog';

interface ResignButtonProps {
  readonly explanation: string;
  readonly choices: readonly DialogChoice[];
  readonly disabled: boolean;
}

export function ResignButton({ disabled, ...question }: ResignButtonProps): ReactNode {
  const t = useTranslations('boards.resign');
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton label={t('open')} variant="secondary" disabled={disabled} onClick={() => setOpen(true)}>
        <Flag />
      </IconButton>
      <ChoiceDialog title={t('title')} variant="danger" open={open} onClose={() => setOpen(false)} {...question} />
    </>
  );
}
