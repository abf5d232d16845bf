import type { Tournament } from '@scorebook/contracts';
import type { AsOf } from '@scorebook/ui-api';
import { lazy, type ComponentType, type ReactNode } from 'react';

export interface ListingColumn {
  readonly heading: string;
  /** In characters. Columns without one hold names, and share the rest. */
  readonly width?: number;
  readonly strong?: boolean;
}

/** A table in words. The wall pages through it, and a sheet prints it. */
export interface Listing {
  readonly title: string;
  /** A sentence under the table. */
  readonly note?: string;
  readonly columns: readonly ListingColumn[];
  /** Each has a text for every column. */
  readonly rows: readonly (readonly string[])[];
  /** When play stops. The wall counts down to it. */
  readonly endsAt?: string | null;
}

export interface ListingSourceProps {
  tournament: Tournament;
  asOf?: AsOf;
  /** Gets nothing while the listing is being read. */
  children: (listing: Listing | undefined) => ReactNode;
}

export type ListingSource = ComponentType<ListingSourceProps>;

export type UseListing = (tournament: Tournament, asOf?: AsOf) => Listing | undefined;

/** A hook cannot be loaded on demand, but a component that calls it can. */
export function lazyListing(load: () => Promise<UseListing>): ListingSource {
  return lazy(async () => {
    const useListing = await load();
    return {
      default: function Source({ tournament, asOf, children }: ListingSourceProps): ReactNode {
        return children(useListing(tournament, asOf));
      },
    };
  });
}
