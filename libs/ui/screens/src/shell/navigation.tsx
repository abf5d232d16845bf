import type { Role } from '@scorebook/contracts';
import {
  BookOpen,
  ConciergeBell,
  FileUp,
  History,
  House,
  ListOrdered,
  Settings,
  Swords,
  Trophy,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { hasRole, useSession } from '../api/session';
import { Link } from '../parts/links';
import { routes } from '../routes';
import { useText } from '../text/use-text';
import styles from './navigation.module.css';

interface Destination {
  name: 'home' | 'play' | 'tournaments' | 'matches' | 'table' | 'rules' | 'desk' | 'import' | 'members' | 'club';
  Icon: LucideIcon;
  role?: Role;
  /** Other pages that belong under it. */
  covers?: readonly string[];
}

const EVERYDAY: readonly Destination[] = [
  { name: 'home', Icon: House },
  { name: 'play', Icon: Swords, role: 'player' },
  { name: 'tournaments', Icon: Trophy, covers: [routes.tournament, routes.newTournament] },
  { name: 'matches', Icon: History, covers: [routes.match, routes.replay] },
  { name: 'table', Icon: ListOrdered },
];

const OCCASIONAL: readonly Destination[] = [
  { name: 'rules', Icon: BookOpen },
  { name: 'desk', Icon: ConciergeBell, role: 'arbiter' },
  { name: 'import', Icon: FileUp, role: 'arbiter' },
  { name: 'members', Icon: Users, role: 'admin' },
  { name: 'club', Icon: Settings, role: 'admin' },
];

interface NavigationProps {
  /** A bar on a laptop; on a phone, tabs for the everyday pages and a menu for all of them. */
  layout: 'bar' | 'tabs' | 'menu';
  onNavigate?: () => void;
}

export function Navigation({ layout, onNavigate }: NavigationProps): ReactNode {
  const t = useText('shell');
  const { viewer } = useSession();
  const path = usePathname();
  const destinations = layout === 'tabs' ? EVERYDAY : [...EVERYDAY, ...OCCASIONAL];

  return (
    <nav className={styles[layout]} aria-label={t('navigation')}>
      {destinations
        .filter(({ role }) => !role || hasRole(viewer, role))
        .map(({ name, Icon, covers }) => (
          <Link
            key={name}
            href={routes[name]}
            className={styles.link}
            aria-current={path === routes[name] ? 'page' : covers?.includes(path) || undefined}
            onClick={onNavigate}
          >
            {layout !== 'bar' && <Icon />}
            {t(`pages.${name}`)}
          </Link>
        ))}
    </nav>
  );
}
