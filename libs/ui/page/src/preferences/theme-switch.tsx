import { IconButton, usePreference } from '@scorebook/ui-kit';
import { Moon, Sun } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useText } from '../messages';
import { THEME_KEY } from './theme';

const DARK = '(prefers-color-scheme: dark)';

function watchSystem(onChange: () => void): () => void {
  const media = matchMedia(DARK);
  media.addEventListener('change', onChange);
  return () => media.removeEventListener('change', onChange);
}

export function ThemeSwitch(): ReactNode {
  const t = useText('page');
  const system = useSyncExternalStore(watchSystem, () => (matchMedia(DARK).matches ? 'dark' : 'light'));
  const [chosen, choose] = usePreference(THEME_KEY, ['system', 'light', 'dark']);
  const other = (chosen === 'system' ? system : chosen) === 'dark' ? 'light' : 'dark';

  function toggle(): void {
    // Switching back to what the system shows means following the system again.
    const next = other === system ? 'system' : other;
    choose(next);
    document.documentElement.dataset.theme = next;
  }

  return (
    <IconButton label={t(`theme.${other}`)} onClick={toggle}>
      {other === 'dark' ? <Moon /> : <Sun />}
    </IconButton>
  );
}
