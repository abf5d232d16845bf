import { useSession, type ConnectionState } from '@scorebook/ui-api';
import { Badge, Dialog, IconButton, Link, LinkButton, Stack } from '@scorebook/ui-kit';
import { LanguageSwitch, routes, ThemeSwitch } from '@scorebook/ui-page';
import { CircleUserRound, LogIn, Menu } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { Bell } from './bell';
import { Navigation } from './navigation';
import styles from './header.module.css';

export function Header({ connection }: { connection: ConnectionState | null }): ReactNode {
  const t = useText('shell');
  const common = useText('common');
  const { club, viewer } = useSession();
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);

  return (
    <header className={styles.header}>
      <div className={styles.bar}>
        <Link href={routes.home} className={styles.brand}>
          <img src="/icon.svg" alt="" width={28} height={28} />
          <span>{club.name ?? common('product')}</span>
        </Link>
        {club.demo && <Badge tone="warning">{t('demo')}</Badge>}
        <div className={styles.wide}>
          <Navigation layout="bar" />
        </div>
        <div className={styles.tools}>
          {viewer && <Bell viewerId={viewer.id} />}
          {connection && (
            <span className={styles.connection} data-state={connection} role="status">
              <span>{t(`connection.${connection}`)}</span>
            </span>
          )}
          <LanguageSwitch />
          <ThemeSwitch />
          <div className={styles.wide}>
            <AccountLink />
          </div>
          <div className={styles.narrow}>
            <IconButton label={t('menu')} onClick={() => setMenuOpen(true)}>
              <Menu />
            </IconButton>
          </div>
        </div>
      </div>
      <Dialog title={t('menu')} open={menuOpen} onClose={closeMenu} closeLabel={t('closeMenu')}>
        <Stack>
          <Navigation layout="menu" onNavigate={closeMenu} />
          <AccountLink onNavigate={closeMenu} />
        </Stack>
      </Dialog>
    </header>
  );
}

function AccountLink({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const t = useText('shell');
  const { viewer } = useSession();
  return (
    <LinkButton
      href={viewer ? routes.account : routes.signIn}
      title={viewer ? t('account') : undefined}
      onClick={onNavigate}
    >
      {viewer ? <CircleUserRound /> : <LogIn />}
      <span className={styles.viewer}>{viewer?.name ?? t('signIn')}</span>
    </LinkButton>
  );
}
