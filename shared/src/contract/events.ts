/** What `GET /api/events` streams to a member. Events carry ids only: the browser fetches the rest. */
export type LiveEvent =
  /** A message was sent to or by the member; `profile` is the partner. */
  | { type: 'message'; conversation: number; profile: number; message: number }
  /** A report hid a message, or staff showed it again. */
  | { type: 'message-changed'; conversation: number; profile: number; message: number }
  /** Either side read the conversation up to `message`. */
  | { type: 'read'; conversation: number; reader: number; message: number }
  /** `profile` is writing to the member. It is repeated while they do, and nothing says that they stopped. */
  | { type: 'typing'; profile: number }
  /** The member deleted their chat with `profile`. */
  | { type: 'chat-deleted'; conversation: number; profile: number }
  /** Likes between the member and `profile` changed. */
  | { type: 'like'; profile: number }
  /** `profile` returned the member's like. */
  | { type: 'match'; profile: number }
  /** The member blocked `profile`. */
  | { type: 'block'; profile: number }
  /** What the member may see of `profile`, or do with them, changed. */
  | { type: 'profile'; profile: number }
  /** The member's own account changed: its credits, premium, status or main photo. */
  | { type: 'account' };
