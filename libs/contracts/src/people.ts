import { z } from 'zod';
import { Id, Name } from './common';

export const Role = z.enum(['player', 'arbiter', 'admin']);
export type Role = z.infer<typeof Role>;

const Password = z.string().min(8, 'must be at least 8 characters').max(200, 'must be at most 200 characters');
const Token = z.string().min(1).max(200);

export const Member = z
  .object({
    id: Id,
    name: z.string(),
    role: Role,
    access: z
      .object({ username: z.string().nullable(), link: z.boolean(), sessions: z.int() })
      .optional()
      .describe('How the member can sign in; shown to admins and to the member'),
  })
  .meta({ id: 'Member' });
export type Member = z.infer<typeof Member>;

export const NewMember = z.object({ name: Name, role: Role.default('player') });
export type NewMember = z.input<typeof NewMember>;

export const MemberChange = z.object({ name: Name.optional(), role: Role.optional() });
export type MemberChange = z.infer<typeof MemberChange>;

export const ClubSettings = z.object({ name: Name, requireSignIn: z.boolean() });
export type ClubSettings = z.infer<typeof ClubSettings>;

export const Session = z
  .object({
    viewer: Member.nullable().describe('Null for a visitor'),
    csrfToken: z.string().nullable().describe('Send it as X-CSRF-Token with every write'),
    club: z.object({
      name: z.string().nullable(),
      requireSignIn: z.boolean(),
      needsAdmin: z.boolean().describe('True until the link printed at the first start has been used'),
      demo: z.boolean(),
    }),
  })
  .meta({ id: 'Session' });
export type Session = z.infer<typeof Session>;

export const Setup = z.object({ token: Token, clubName: Name, name: Name, username: Name, password: Password });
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
