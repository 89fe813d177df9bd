import type { Gender } from '@kindling/shared/contract';
import { and, eq, gt, not, sql } from 'drizzle-orm';
import { fromNow } from '../base/clock';
import { translate } from '../base/messages';
import type { MemberServices } from '../http/context';
import { fitting } from '../likes/fitting';
import { likes } from '../likes/tables';
import { summariser } from '../members/presenter';
import { relationTo } from '../members/relations';
import { profiles, type ProfileRow } from '../members/tables';
import { listedFor } from '../members/visibility';
import type { LetterLink } from '../sites/letter';
import { likeLines } from './deeds';
import { labelledName, type Notice } from './notice';
import { WEEK } from './switches';

const MOST_SUGGESTED = 4;

/** One gender at a time, which is how the search index is ordered. */
function lastActive(ctx: MemberServices, sought: Gender): Promise<ProfileRow[]> {
  const { id, country } = ctx.member.profile;
  const candidate = relationTo(id);
  return ctx.db
    .select()
    .from(profiles)
    .where(
      and(
        listedFor(ctx),
        eq(profiles.gender, sought),
        eq(profiles.country, country),
        fitting(ctx),
        not(candidate.likes),
        not(candidate.isLiked),
        not(candidate.hasChat),
      ),
    )
    .orderBy(sql`active_at desc, id desc`)
    .limit(MOST_SUGGESTED);
}

async function fittingLines(ctx: MemberServices): Promise<LetterLink[]> {
  const { lookingFor } = ctx.member.profile;
  const genders: Gender[] = lookingFor === 'everyone' ? ['female', 'male'] : [lookingFor];
  const rows = (await Promise.all(genders.map((gender) => lastActive(ctx, gender))))
    .flat()
    .sort((one, other) => other.activeAt.getTime() - one.activeAt.getTime())
    .slice(0, MOST_SUGGESTED)
    .map((profile) => ({ profile }));
  const summarise = await summariser(ctx, rows);
  return rows.map(({ profile }) => {
    const { age, city } = summarise({ profile });
    return {
      label: [labelledName(ctx, profile), age, city].filter(Boolean).join(', '),
      path: `/members/${profile.id}`,
    };
  });
}

export async function weeklyNotice(ctx: MemberServices): Promise<Notice | undefined> {
  const { language } = ctx.member.account;
  const liked = await likeLines(ctx, gt(likes.createdAt, fromNow(ctx.clock, -WEEK)));
  const lists = [
    { heading: translate(language, 'notice.weekly.likes'), links: liked },
    { heading: translate(language, 'notice.weekly.fitting'), links: await fittingLines(ctx) },
  ].filter(({ links }) => links.length > 0);
  const [first] = lists;
  if (!first) return undefined;

  const subject = translate(language, 'notice.weekly.subject', { site: ctx.site.settings.name });
  return {
    types: ['weekly_updates'],
    subject,
    summary: [subject, ...first.links.slice(0, 2).map(({ label }) => label)].join('\n'),
    paragraphs: [],
    lists,
    action:
      liked.length > 0
        ? { label: translate(language, 'notice.open.likes'), path: '/likes' }
        : { label: translate(language, 'notice.open.members'), path: '/members' },
  };
}
