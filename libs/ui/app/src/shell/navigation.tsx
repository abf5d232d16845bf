import type { Role } from '@scorebook/contracts';
import { hasRole, useSession } from '@scorebook/ui-api';
import { Link } from '@scorebook/ui-kit';
import { routes } from '@scorebook/ui-page';
import {
  Activity,
  Bell,
  BookOpen,
  CalendarRange,
  ConciergeBell,
  FileUp,
  Globe,
  History,
  House,
  IdCard,
  Info,
  Laptop,
  ListOrdered,
  ScrollText,
  Settings,
  Swords,
  Trophy,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText, type AppMessages } from '../messages';
import { MoreMenu } from './more-menu';
import styles from './navigation.module.css';

interface Destination {
  name: keyof AppMessages['shell']['pages'];
  Icon: LucideIcon;
  role?: Role;
  onLaptopOnly?: boolean;
  /** Other pages that belong under it. */
  covers?: readonly string[];
}

const EVERYDAY: readonly Destination[] = [
  { name: 'home', Icon: House },
  { name: 'play', Icon: Swords, role: 'player', covers: [routes.record] },
  {
    name: 'tournaments',
    Icon: Trophy,
    covers: [routes.tournament, routes.newTournament, routes.congress, routes.editCongress],
  },
  { name: 'matches', Icon: History, covers: [routes.match, routes.replay, routes.analysis] },
  { name: 'table', Icon: ListOrdered, covers: [routes.player] },
];

const SEASONS: Destination = { name: 'seasons', Icon: CalendarRange, covers: [routes.season] };

/** On a laptop these are in a menu, unless the viewer has only one of them. */
const OCCASIONAL: readonly Destination[] = [
  { name: 'notices', Icon: Bell, role: 'player' },
  { name: 'rules', Icon: BookOpen },
  { name: 'audit', Icon: ScrollText, covers: [routes.dice, routes.verify] },
  { name: 'desk', Icon: ConciergeBell, role: 'arbiter' },
  { name: 'import', Icon: FileUp, role: 'arbiter' },
  { name: 'publish', Icon: Globe, role: 'arbiter' },
  { name: 'federation', Icon: IdCard, role: 'arbiter', covers: [routes.ratingReport] },
  { name: 'members', Icon: Users, role: 'admin', covers: [routes.importRoster, routes.probableMembers] },
  { name: 'club', Icon: Settings, role: 'admin', covers: [routes.mailServer, routes.engines] },
  { name: 'laptop', Icon: Laptop, role: 'admin', onLaptopOnly: true },
  { name: 'status', Icon: Activity, role: 'admin' },
  { name: 'about', Icon: Info },
];

interface NavigationProps {
  /** A bar on a laptop; on a phone, tabs for the everyday pages and a menu for all of them. */
  layout: 'bar' | 'tabs' | 'menu';
  onNavigate?: () => void;
}

export function Navigation({ layout, onNavigate }: NavigationProps): ReactNode {
  const t = useText('shell');
  const { viewer, atLaptop } = useSession();
  const path = usePathname();

  function standing({ name, covers }: Destination): 'page' | true | undefined {
    return path === routes[name] ? 'page' : covers?.includes(path) || undefined;
  }

  function open(destinations: readonly Destination[]): Destination[] {
    return destinations.filter(
      ({ role, onLaptopOnly }) => (!role || hasRole(viewer, role)) && (atLaptop || !onLaptopOnly),
    );
  }

  function links(destinations: readonly Destination[], withIcons: boolean): ReactNode {
    return destinations.map((destination) => (
      <Link
        key={destination.name}
        href={routes[destination.name]}
        className={styles.link}
        aria-current={standing(destination)}
        onClick={onNavigate}
      >
        {withIcons && <destination.Icon />}
        {t(`pages.${destination.name}`)}
      </Link>
    ));
  }

  const occasional = open(OCCASIONAL);
  const tucked = layout === 'bar' && occasional.length > 1;
  const inSight = layout === 'tabs' ? open(EVERYDAY) : [...open(EVERYDAY), SEASONS, ...(tucked ? [] : occasional)];
  return (
    <nav className={styles[layout]} aria-label={t('navigation')}>
      {links(inSight, layout !== 'bar')}
      {tucked && (
        <MoreMenu label={t('more')} current={occasional.some(standing)}>
          {links(occasional, true)}
        </MoreMenu>
      )}
    </nav>
  );
}
