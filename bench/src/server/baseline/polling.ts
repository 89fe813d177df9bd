import type { AnswerOf, Liker, User } from '@kindling/shared/contract';
import { ageOn, CHATS_PER_PAGE, FREE_CONVERSATIONS, MAX_LISTED_LIKES } from '@kindling/shared/rules';
import { CARD, IN_WORLD, LIKED, MAIN_PHOTO, OPEN, presentCard, presentPhoto, type CardRow } from './cards';
import type { Viewer } from './login';
import { refusal, run, today, type Db, type Site } from './site';

export const USER_COLUMNS = `, a.email, a.status, a.credits, a.created_at, a.language, a.conversations_started,
  a.fictional_confirmed_at is not null as fictional_confirmed, a.notifications_disabled,
  p.premium, p.invisible, p.privacy, p.public_pages, p.name, p.date_of_birth::text, p.gender, p.looking_for,
  p.country, p.status as profile_status, ${MAIN_PHOTO}`;

export type UserRow = Omit<User, 'profile'> &
  Pick<User['profile'], 'name' | 'gender' | 'looking_for' | 'country'> &
  Pick<CardRow, 'id' | 'premium' | 'date_of_birth' | 'photo'> & {
    created_at: Date;
    conversations_started: number;
    profile_status: User['profile']['status'];
  };

export function presentUser(row: UserRow): User {
  return {
    email: row.email,
    status: row.status,
    credits: row.credits,
    paid_user: row.premium,
    signup_date: row.created_at.toISOString(),
    language: row.language,
    invisible: row.invisible,
    privacy: row.privacy,
    public_pages: row.public_pages,
    hide_fictional: row.hide_fictional,
    fictional_confirmed: row.fictional_confirmed,
    fictional_icon: 'masks',
    notifications_disabled: row.notifications_disabled,
    conversations_left: row.premium ? null : Math.max(0, FREE_CONVERSATIONS - row.conversations_started),
    profile: {
      id: row.id,
      name: row.name,
      age: ageOn(today(), row.date_of_birth),
      gender: row.gender,
      looking_for: row.looking_for,
      country: row.country,
      status: row.profile_status,
      main_image: presentPhoto(row.photo),
    },
  };
}

interface ChatRow extends CardRow {
  visible: boolean;
  unread: number;
  conversation: number;
  message: number;
  sender: number;
  text: string;
  sent_at: Date;
  read: boolean;
}

const CHATS = `
  select ${CARD}, (${OPEN}) as visible, c.unread, c.conversation_id as conversation, m.id as message,
    m.sender_id as sender, case when m.withheld then '' else m.text end as text, m.sent_at,
    m.id <= recipient.read_message_id as read
  from chats c join profiles p on p.id = c.partner_id join messages m on m.id = c.last_message_id
    join chats recipient on recipient.conversation_id = c.conversation_id and recipient.profile_id <> m.sender_id
  where c.profile_id = $1 and c.last_message_id > c.deleted_message_id and ${IN_WORLD}
  order by c.last_message_id desc limit ${CHATS_PER_PAGE + 1}`;

export async function listChats(db: Db, site: Site, viewer: Viewer): Promise<AnswerOf<'GET /api/chats.php'>> {
  const rows = await run<ChatRow>(db, CHATS, viewer.id, site.id, viewer.hide_fictional);
  if (rows.length > CHATS_PER_PAGE) throw refusal(501);
  const day = today();
  return {
    chats: rows.map((row) => ({
      conversation: { id: row.conversation },
      profile: presentCard(row, day, row.visible),
      last_message: {
        id: row.message,
        conversation: row.conversation,
        sender: row.sender,
        text: row.text,
        sent_at: row.sent_at.toISOString(),
        read: row.read,
      },
      num_unread_messages: row.unread,
    })),
    unread_messages: rows.reduce((total, { unread }) => total + unread, 0),
  };
}

interface LikeRow extends CardRow {
  seen: boolean;
  automatic: boolean;
  matched_at: number | null;
}

const SENT = `
  select ${CARD} from likes l join profiles p on p.id = l.liked_id
  where l.liker_id = $1 and ${IN_WORLD} and ${OPEN}
  order by l.created_at desc, p.id desc limit ${MAX_LISTED_LIKES + 1}`;

const RECEIVED = `
  select ${CARD}, l.seen, l.automatic, (select date_part('epoch', greatest(l.created_at, created_at))
    from likes where liker_id = $1 and liked_id = p.id) as matched_at
  from likes l join profiles p on p.id = l.liker_id
  where l.liked_id = $1 and ${IN_WORLD} and ${OPEN} and p.status = 'active' and (not p.invisible or ${LIKED})
  order by l.seen, l.created_at desc, p.id desc limit ${MAX_LISTED_LIKES + 1}`;

export async function listLikes(db: Db, site: Site, viewer: Viewer): Promise<AnswerOf<'GET /api/likes.php'>> {
  const values = [viewer.id, site.id, viewer.hide_fictional];
  const [sent, received] = await Promise.all([
    run<CardRow>(db, SENT, ...values),
    run<LikeRow>(db, RECEIVED, ...values),
  ]);
  if (Math.max(sent.length, received.length) > MAX_LISTED_LIKES) throw refusal(501);
  const day = today();
  const presentLiker = (row: LikeRow): Liker =>
    Object.assign(presentCard(row, day), { like_new: !row.seen, like_automatic: row.automatic });
  const matches = received.filter(({ matched_at }) => matched_at !== null);
  matches.sort((one, other) => Number(other.matched_at) - Number(one.matched_at) || other.id - one.id);
  return {
    profiles: sent.map((row) => presentCard(row, day)),
    liked_by: received.map(presentLiker),
    matches: matches.map(presentLiker),
    has_more: [],
    new_likes: received.filter(({ seen }) => !seen).length,
  };
}
