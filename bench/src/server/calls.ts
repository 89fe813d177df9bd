import { randomUUID } from 'node:crypto';
import { ALL_SEARCHES, type Search } from './filters';
import { profileOf, tokenOf } from './population';

export interface Call {
  method: 'GET' | 'POST';
  path: string;
  headers: Record<string, string>;
  body?: string;
}

/** Each turn is another member's, so nobody reaches a limit. */
export type CallOfTurn = (turn: number) => Call;

export function get(member: number, path: string): Call {
  const headers = { cookie: `kindling_login=${tokenOf(member)}`, 'accept-encoding': 'identity' };
  return { method: 'GET', path, headers };
}

export function search(member: number, filters: Search = {}): Call {
  const query = Object.entries(filters).map(([name, value]) => `${name}=${value}`);
  return get(member, `/api/members?${query.join('&')}`);
}

/** To the next member, with whom there is a conversation already. */
export function sendMessage(member: number, profiles: number): Call {
  const { path, headers } = get(member, `/api/members/${profileOf(member + 1, profiles)}/messages`);
  return {
    method: 'POST',
    path,
    headers: { ...headers, 'content-type': 'application/json', 'idempotency-key': randomUUID() },
    body: JSON.stringify({ text: `Shall we have a coffee on Saturday? I know a place at number ${member}.` }),
  };
}

export function busiestCalls(profiles: number): Record<string, CallOfTurn> {
  return {
    Search: (turn) => search(turn, ALL_SEARCHES[turn % ALL_SEARCHES.length]),
    'Polling the user': (turn) => get(turn, '/api/user.php'),
    'Polling chats': (turn) => get(turn, '/api/chats.php'),
    'Polling likes': (turn) => get(turn, '/api/likes.php'),
    'Sending a message': (turn) => sendMessage(turn, profiles),
  };
}
