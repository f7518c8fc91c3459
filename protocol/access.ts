/** Accounts, tokens and invitations as `/api/v1` gives them, and what each role may do. */
import { DAY_MS } from './limits.js'

export const ROLES = ['viewer', 'member', 'admin', 'compliance'] as const
export const TOKEN_ROLES = [...ROLES, 'upload'] as const

export type Role = (typeof ROLES)[number]
export type TokenRole = (typeof TOKEN_ROLES)[number]

/** What someone holds. The role `full` is that of the token in the server's settings. */
export interface Grant<Held extends TokenRole | 'full' = TokenRole | 'full'> {
  role: Held
  /** The only projects that they may open. Absent, it means all, later ones included. */
  projects?: string[]
}

/**
 * What a call needs. `account` is for one's own password. `installation` is for what concerns every project, such as
 * accounts and tokens, and only an admin without a list of projects has it.
 */
export type Access = TokenRole | 'account' | 'installation' | 'full'

/** A misconduct report may be about an admin, so admins cannot read any. */
const ALLOWED: Record<Grant['role'], Access[]> = {
  full: ['account', 'viewer', 'member', 'upload', 'admin', 'installation', 'compliance', 'full'],
  admin: ['account', 'viewer', 'member', 'upload', 'admin', 'installation'],
  member: ['account', 'viewer', 'member'],
  viewer: ['account', 'viewer'],
  compliance: ['account', 'compliance'],
  upload: ['upload'],
}

export function may({ role, projects }: Grant, access: Access): boolean {
  return ALLOWED[role].includes(access) && !(access === 'installation' && projects)
}

/** Whether the project is among theirs. What they may do there is for `may` to say. */
export function mayOpen({ projects }: Grant, projectId: string): boolean {
  return projects?.includes(projectId) ?? true
}

export interface Account extends Grant<Role> {
  username: string
  createdAt: number
  /** Made by single sign-on. It has no password, and cannot be given one. */
  sso?: true
}

export const PASSWORD_MIN_LENGTH = 8
export const USERNAME_MAX = 64

/** `GET /session`, which anyone may call. */
export interface SessionState {
  account: Account | null
  /** No account with a password exists yet: the set-up link that the server printed creates the first. */
  needsSetup: boolean
  /** Present when single sign-on is set up. `name` is the provider's, and people come back from it to `publicUrl`. */
  sso?: { name?: string; publicUrl?: string }
}

export interface ApiToken extends Grant<TokenRole> {
  id: string
  name: string
  createdAt: number
  createdBy: string
  /** Absent for a token that lasts until it is revoked. */
  expiresAt?: number
}

/** An entry of `GET /tokens`. */
export interface ListedToken extends ApiToken {
  /** Null when no use is on record. */
  lastUsedAt: number | null
}

export const INVITATION_DAYS = 7
export const INVITATION_MS = INVITATION_DAYS * DAY_MS
/** The dashboard's page for an invitation. The secret follows `#`, and so stays out of proxies' logs. */
export const INVITATION_PATH = '/invitation'

/** An entry of `GET /invitations`, which lists those that can still be accepted. */
export interface Invitation extends Grant<Role> {
  id: string
  /** Whom it is meant for. Only admins see it. */
  note?: string
  createdAt: number
  createdBy: string
  expiresAt: number
}

/** `POST /invitations`. The secret cannot be had again. */
export interface NewInvitation extends Invitation {
  token: string
  url: string
}

/** `POST /session/invitation/preview`: what the holder of a link is offered. */
export interface InvitationOffer extends Pick<Invitation, 'role' | 'createdBy' | 'expiresAt'> {
  projects?: { id: string; name: string }[]
}
