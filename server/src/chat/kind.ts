import { kindOf, type MessageKind } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import type { Services } from '../base/services';
import { messages } from './tables';

export async function kindOfMessage({ db }: Services, id: number): Promise<MessageKind> {
  const [message] = await db
    .select({ attachment: messages.attachment })
    .from(messages)
    .where(eq(messages.id, id));
  return kindOf(message ?? {});
}
