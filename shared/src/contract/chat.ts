import { z } from 'zod';
import { GIFTS, MAX_LISTED_LIKES } from '../rules';
import { byId, numeric, timestamp, type Calls } from './call';
import { profileSummary } from './members';

const picture = { url: z.string(), width: z.number(), height: z.number() };

export const gif = z.object({
  id: z.string().describe("The name of a built-in GIF, or the provider's id."),
  title: z.string().describe('Empty for a built-in GIF.'),
  ...picture,
});
export type Gif = z.infer<typeof gif>;

export const gifProvider = z.object({ url: z.string(), key: z.string(), rating: z.string() });
export type GifProvider = z.infer<typeof gifProvider>;

export const attachment = z.discriminatedUnion('kind', [
  gif.extend({ kind: z.literal('gif') }),
  z.object({ kind: z.literal('photo'), blurred_url: z.string(), ...picture }),
  z.object({
    kind: z.literal('gift'),
    gift: z.enum(GIFTS),
    credits: z.number().describe('What it cost when it was sent.'),
  }),
]);
export type Attachment = z.infer<typeof attachment>;

export const message = z.object({
  id: z.number(),
  conversation: z.number(),
  sender: z.number().describe("The sender's profile id."),
  text: z.string().describe('Empty if there is an attachment.'),
  attachment: attachment.optional(),
  withheld: z.boolean().optional().describe('Set if a report hides it. It then has no text or attachment.'),
  sent_at: timestamp,
  read: z.boolean().describe('Whether the recipient has seen it.'),
});
export type Message = z.infer<typeof message>;

export const chat = z.object({
  conversation: z.object({ id: z.number() }),
  profile: profileSummary,
  last_message: message,
  num_unread_messages: z.number(),
});
export type Chat = z.infer<typeof chat>;

/** Why the member cannot write to someone, whatever their credits. */
export const chatObstacle = z.enum([
  'blocked',
  'partner_unconfirmed',
  'partner_unavailable',
  'self_invisible',
  'conversation_limit',
]);
export type ChatObstacle = z.infer<typeof chatObstacle>;

const sent = z.object({ message, credits: z.number() });

export const chatCalls = {
  'GET /api/chats.php': {
    summary: "The member's conversations, the latest first, 50 at a time",
    query: z.object({ before: numeric.positive().optional().describe('The `next` of the page before.') }),
    response: z.object({
      chats: z.array(chat),
      next: z.number().optional().describe('Left out on the last page.'),
      unread_messages: z.number().describe('Of all conversations.'),
    }),
  },
  'GET /api/chat-partners': {
    summary: "Which of some members are in the member's chat list, on whatever page",
    query: z.object({
      among: z
        .string()
        .transform((ids) => ids.split(',').map(Number))
        .pipe(z.array(z.number().int().positive()).max(MAX_LISTED_LIKES))
        .describe('Profile ids, separated by commas.'),
    }),
    response: z.object({ partners: z.array(z.number()) }),
  },
  'DELETE /api/chat.php': {
    summary: "Hide a conversation's history, for this member only",
    body: z.object({ conversation: numeric.positive() }),
  },
  'GET /api/chats/{id}': {
    summary: 'One conversation, by its own id',
    params: byId,
    response: z.object({ chat }),
  },
  'GET /api/members/{id}/messages': {
    summary: 'The latest messages exchanged with a member, the oldest of them first',
    params: byId,
    query: z.object({ before: numeric.positive().optional().describe('Only messages older than this one.') }),
    response: z.object({
      messages: z.array(message),
      has_older: z.boolean(),
      deleted_up_to: z.number().describe('The member deleted the messages up to and including this id.'),
      conversation: z.object({ id: z.number() }).nullable(),
      profile: profileSummary,
      answered: z.boolean().describe('Whether the member has ever written to this partner.'),
      blocked: z.boolean().describe('Whether the member blocks this partner.'),
      obstacle: chatObstacle.nullable(),
    }),
  },
  'POST /api/members/{id}/messages': {
    summary: 'Send a message, and pay for it',
    params: byId,
    body: z.object({ text: z.string() }),
    response: sent,
  },
  'POST /api/members/{id}/messages/gif': {
    summary: 'Send a GIF, and pay for it',
    params: byId,
    body: z.object({ gif: gif.shape.id }),
    response: sent,
  },
  'POST /api/members/{id}/messages/gift': {
    summary: 'Send a gift, and pay for it',
    params: byId,
    body: z.object({ gift: z.enum(GIFTS) }),
    response: sent,
  },
  'POST /api/members/{id}/messages/photo': {
    summary: 'Send a photo as a premium member, and pay for it',
    params: byId,
    file: 'photo',
    response: sent,
  },
  'POST /api/members/{id}/typing': { summary: 'Tell a chat partner that the member is typing', params: byId },
  'GET /api/gifs': {
    summary: 'The built-in GIFs, and where the browser can search for more',
    response: z.object({ gifs: z.array(gif), provider: gifProvider.nullable() }),
  },
  'PUT /api/chats/{id}/read': {
    summary: 'Mark a conversation as read, up to and including a message',
    params: byId,
    body: z.object({ message: z.number().int().positive() }),
  },
} satisfies Calls;
