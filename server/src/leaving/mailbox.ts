import { readMailbox, removeFromMailbox } from '../base/mail';
import type { MemberServices } from '../http/context';

function wholeWord(word: string): RegExp {
  const literal = word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, 'u');
}

/** By name too, for the mail to an earlier address and the notifications that others got about them. */
export async function eraseKeptMail({ storage, site, member }: MemberServices): Promise<void> {
  const mentions = [wholeWord(member.account.email), wholeWord(member.profile.name)];
  for (const mail of await readMailbox(storage)) {
    if (!mail.from.address.endsWith(`@${site.domain}`)) continue;
    const content = [mail.to, mail.subject, mail.text].join('\n');
    if (mentions.some((mention) => mention.test(content))) await removeFromMailbox(storage, mail);
  }
}
