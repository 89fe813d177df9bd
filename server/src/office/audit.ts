import type { Services } from '../base/services';
import type { Actor } from './access';
import { auditLog } from './tables';

export interface AuditNote {
  /** The id of the profile that it concerns. */
  subject?: number;
  /** What changed, in words. Never a secret, nor a member's name, address or text: those must stay erasable. */
  details?: string;
}

interface Act extends Services {
  actor: Pick<Actor, 'id' | 'name'>;
  site?: { id: number };
  audit: AuditNote;
}

export async function recordAct(
  { db, clock, actor, site, audit }: Act,
  what: { action: string; call: string },
): Promise<void> {
  await db.insert(auditLog).values({
    ...what,
    ...audit,
    staffId: actor.id,
    actor: actor.name,
    siteId: site?.id,
    createdAt: clock.now(),
  });
}
