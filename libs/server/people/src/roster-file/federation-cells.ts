import { FederationDetails, FideId, OutsideRating } from '@scorebook/contracts';
import { plain } from '@scorebook/files';

/** As Swiss-Manager and older lists write them. */
const SHORT_TITLES = new Map(
  Object.entries({ G: 'GM', M: 'IM', WG: 'WGM', F: 'FM', WM: 'WIM', C: 'CM', WF: 'WFM', WC: 'WCM' }),
);
/** A column headed "Title" as often holds these. */
const FORM_OF_ADDRESS = /^(mr|mrs|ms|mx|miss|master|dr|prof|rev|sir|herr|frau)\.?$/i;

export function withoutDecimals(id: string): string {
  return id.replace(/^(\d+)[.,]0$/, '$1');
}

export function fideIdIn(cell: string): string | null {
  return FideId.safeParse(withoutDecimals(cell).replaceAll(' ', '').replace(/^0+/, '')).data ?? null;
}

export function isFormOfAddress(cell: string): boolean {
  return FORM_OF_ADDRESS.test(cell);
}

export function titleIn(cell: string): FederationDetails['title'] {
  const title = cell.toUpperCase();
  return FederationDetails.shape.title.safeParse(SHORT_TITLES.get(title) ?? title).data ?? null;
}

export function federationIn(cell: string): string | null {
  return FederationDetails.shape.federation.safeParse(cell.toUpperCase()).data ?? null;
}

/** In Hungarian, F stands for a man, unless the column has M too. */
export function fMeansMale(heading: string, cells: readonly string[]): boolean {
  return /^neme?$/i.test(heading.trim()) && !cells.some((cell) => /^m$/i.test(cell));
}

export function sexIn(cell: string, fIsMale: boolean): FederationDetails['sex'] {
  const word = plain(cell).replace(/\.$/, '');
  if (word === 'f') return fIsMale ? 'm' : 'w';
  if (/^(m|male|man|boy|ferfi|ffi|fiu|mannlich|homme)$/.test(word)) return 'm';
  return /^(w|female|woman|girl|n|noi|l|lany|weiblich|femme)$/.test(word) || /^nő$/i.test(cell) ? 'w' : null;
}

type Rating = FederationDetails['outsideRatings'][number];

/** Those that are not FIDE's share one cell: "draughts standard 1200, chess rapid 1650". */
export function ratingsCell(ratings: readonly Rating[]): string {
  return ratings
    .flatMap(({ kind, speed, source, rating }) => (source === 'fide' ? [] : `${kind} ${speed} ${rating}`))
    .join(', ');
}

export function ratingsIn(cell: string): Rating[] | null {
  const ratings = cell.split(/[,;]/).map((part) => {
    const [kind, speed, rating] = part.trim().toLowerCase().split(/\s+/);
    return { kind, speed, source: 'other', rating: Number(rating) };
  });
  return OutsideRating.array().safeParse(ratings).data ?? null;
}
