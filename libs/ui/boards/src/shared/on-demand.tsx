import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import styles from './on-demand.module.css';

/** A component whose code is fetched when it is first shown, so that a page pays only for its own game. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Loaded = lazy(async () => ({ default: await load() }));
  return function OnDemand(props: Props): ReactNode {
    return (
      <Suspense fallback={<div className={styles.placeholder} aria-busy />}>
        <Loaded {...props} />
      </Suspense>
    );
  };
}
