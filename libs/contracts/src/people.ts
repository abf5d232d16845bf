import { z } from 'zod';
import { Day, Id, Name, TimeZone } from './common';

export const Role = z.enum(['player', 'arbiter', 'admin']);
export type Role = z.infer<typeof Role>;

const Password = z.string().min(8, 'must be at least 8 characters').max(200, 'must be at most 200 characters');
const Token = z.string().min(1).max(200);

export const Category = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N} +-]{0,29}$/u, 'must be a label of at most 30 letters and digits');

export const NameOrder = z.enum(['given-first', 'family-first']);
export type NameOrder = z.infer<typeof NameOrder>;

export const FideSpeed = z.enum(['standard', 'rapid', 'blitz']);
export type FideSpeed = z.infer<typeof FideSpeed>;

export const FideId = z.string().regex(/^[1-9]\d{0,10}$/, 'must be a FIDE id: up to 11 digits, the first not 0');
const Rating = z.int().min(1).max(4000);

export const OutsideRating = z
  .object({
    kind: z.string().regex(/^[a-z-]{1,30}$/, 'must be a game, such as chess'),
    speed: FideSpeed,
    source: z.enum(['fide', 'other']).describe('`other` is a national rating or an estimate'),
    rating: Rating,
  })
  .refine(({ kind, source }) => source !== 'fide' || kind === 'chess', { error: 'can be from FIDE only for chess' });

export const FederationDetails = z.object({
  fideId: FideId.nullable(),
  nationalId: Name.nullable(),
  fideName: Name.nullable().describe('"Last, First" for reports, where the club writes the name otherwise'),
  title: z.enum(['GM', 'IM', 'WGM', 'FM', 'WIM', 'CM', 'WFM', 'WCM']).nullable(),
  federation: z
    .string()
    .regex(/^[A-Z]{3}$/, 'must be three capital letters, such as HUN')
    .nullable(),
  sex: z.enum(['m', 'w']).nullable(),
  club: Name.nullable(),
  outsideRatings: z.array(OutsideRating).max(30).readonly(),
  outsideRating: Rating.nullable().describe('Of no stated game, speed or source'),
});
export type FederationDetails = z.infer<typeof FederationDetails>;

export const MemberDetails = z
  .object({
    born: z
      .string()
      .refine((born) => /^(19|20)\d\d/.test(born) && (born.length === 4 || Day.safeParse(born).success), {
        error: 'must be a date such as 2010-03-04, or a year',
      })
      .nullable(),
    email: Name.regex(/^[^\s@]+@[^\s@]+$/, 'must be an e-mail address').nullable(),
    phone: Name.nullable(),
    ...FederationDetails.shape,
    outsideId: Name.nullable().describe('An id of no stated source. Without one, it reads as the FIDE or national id'),
    outsideRating: Rating.nullable().describe("Of no stated source. Without one, it reads as FIDE's standard rating"),
    child: z
      .boolean()
      .nullable()
      .describe('Without a birth date: true for someone who may be a child, false for an adult'),
    shortName: z
      .union([Name, z.literal(false)])
      .nullable()
      .describe('The name for the public. Null shortens the names of juniors alone; false never does'),
  })
  .meta({ id: 'MemberDetails' });

export const Member = z
  .object({
    id: Id,
    name: z.string().describe('The public name; for arbiters, admins and the member, the full one'),
    role: Role,
    categories: z.array(z.string()),
    namesake: z.int().optional().describe('Numbers the members who share a public name, in the order that they joined'),
    fullName: z.string().optional().describe('Shown to arbiters, admins and the member'),
    publicName: z.string().optional().describe('What everyone else sees; shown with the full name'),
    federationDetails: FederationDetails.optional().describe('Shown to arbiters, admins and the member'),
    details: MemberDetails.optional().describe('Shown to admins and to the member'),
    access: z
      .object({ username: z.string().nullable(), link: z.boolean(), sessions: z.int() })
      .optional()
      .describe('How the member can sign in; shown to admins and to the member'),
  })
  .meta({ id: 'Member' });
export type Member = z.infer<typeof Member>;

export const NewMember = z.object({
  name: Name,
  role: Role.default('player'),
  categories: z.array(Category).max(20).optional(),
  details: MemberDetails.partial().optional().describe('A field that is left out stays as it is; null clears it'),
  names: NameOrder.optional().describe('Which part of the name a short one keeps'),
});
export type NewMember = z.input<typeof NewMember>;

export const MemberChange = NewMember.extend({ role: Role }).partial();
export type MemberChange = z.infer<typeof MemberChange>;

export const MemberMerge = z.object({ duplicate: Id.describe('The member or guest whose record goes') });
export type MemberMerge = z.infer<typeof MemberMerge>;

export const Guest = z.object({ id: Id, name: z.string(), publicName: z.string() }).meta({ id: 'Guest' });
export type Guest = z.infer<typeof Guest>;

export const GuestChange = z.object({
  child: z.boolean().describe('True shortens the public name, and false shows it in full'),
  names: NameOrder.optional().describe('Which part of the name the short one keeps'),
});
export type GuestChange = z.infer<typeof GuestChange>;

const Described = z.object({ id: Id, name: z.string(), born: z.string().nullable(), outsideId: z.string().nullable() });

export const ProbableMember = z
  .object({
    guest: Described,
    member: Described,
    games: z.int().describe("The guest's matches"),
    by: z.enum(['id', 'remembered', 'name', 'near']),
  })
  .meta({ id: 'ProbableMember' });
export type ProbableMember = z.infer<typeof ProbableMember>;

export const ProbableMembers = z.object({
  items: z.array(ProbableMember).describe('Up to 200, the likeliest first'),
  total: z.int(),
});
export type ProbableMembers = z.infer<typeof ProbableMembers>;

export const NotMember = z.object({ member: Id });
export type NotMember = z.infer<typeof NotMember>;

export const ClubSettings = z.object({
  name: Name,
  requireSignIn: z.boolean(),
  timeZone: TimeZone.nullish().describe("It dates the games. Null for the server's own; left out, it stays as it is"),
});
export type ClubSettings = z.infer<typeof ClubSettings>;

export const Session = z
  .object({
    viewer: Member.nullable().describe('Null for a visitor'),
    csrfToken: z.string().nullable().describe('Send it as X-CSRF-Token with every write'),
    signedInBy: z
      .enum(['password', 'link'])
      .optional()
      .describe('After a personal link or the desk, a new password can be set without the old one'),
    club: z.object({
      name: z.string().nullable(),
      requireSignIn: z.boolean(),
      needsAdmin: z.boolean().describe('True until the first admin has been created'),
      demo: z.boolean(),
      timeZone: z.string().nullish().describe("Null while the club keeps the server's own"),
    }),
    atLaptop: z.boolean().optional().describe('The caller sits at the laptop that runs the club'),
  })
  .meta({ id: 'Session' });
export type Session = z.infer<typeof Session>;

export const Setup = z.object({
  token: Token.optional().describe('Not needed on the laptop itself'),
  clubName: Name,
  name: Name,
  username: Name,
  password: Password,
});
export type Setup = z.infer<typeof Setup>;

export const PasswordSignIn = z.object({ username: Name, password: z.string().min(1).max(200) });
export type PasswordSignIn = z.infer<typeof PasswordSignIn>;

export const LinkSignIn = z.object({ token: Token });
export type LinkSignIn = z.infer<typeof LinkSignIn>;

export const NewPassword = z.object({
  username: Name,
  password: Password,
  currentPassword: z.string().max(200).optional().describe('Needed when members change a password of their own'),
});
export type NewPassword = z.infer<typeof NewPassword>;

export const PersonalLink = z.object({
  token: z.string(),
  path: z.string().describe("Append it to the club's address. It replaces the member's earlier link"),
});
export type PersonalLink = z.infer<typeof PersonalLink>;

export const Namesakes = z.object({
  namesakes: z
    .record(Id, z.int())
    .describe('For each member who shares a public name: 1 for the first to join, and so on'),
});
export type Namesakes = z.infer<typeof Namesakes>;
