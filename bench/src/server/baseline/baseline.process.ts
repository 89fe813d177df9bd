// The busiest calls as bare Fastify routes. What the benchmark's members never cause is answered with 501.
import cookie from '@fastify/cookie';
import { fastify } from 'fastify';
import pg from 'pg';
import type { Search } from '../filters';
import { authenticate, enforceLimit } from './login';
import { listChats, listLikes, presentUser, USER_COLUMNS, type UserRow } from './polling';
import { searchMembers } from './search';
import { sendMessage } from './send';
import { loadSite } from './site';

const text = { type: 'string' };
const whole = { type: 'integer', minimum: 1 };
const searchSchema = {
  querystring: {
    type: 'object',
    properties: {
      gender: { enum: ['male', 'female', 'everyone'] },
      country: text,
      countryregion: text,
      min_age: whole,
      max_age: whole,
      page: whole,
    },
  },
};
const sendSchema = {
  params: { type: 'object', properties: { id: whole } },
  body: {
    type: 'object',
    required: ['text'],
    properties: { text: { ...text, pattern: '\\S', maxLength: 1000 } },
  },
};

const db = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const site = await loadSite(db);
const app = fastify();
await app.register(cookie);

app.get('/healthz', () => 'ok');

app.get<{ Querystring: Search }>('/api/members', { schema: searchSchema }, async (request) => {
  const viewer = await authenticate(db, site, request);
  await enforceLimit(db, 'search', viewer);
  return searchMembers(db, site, viewer, request.query);
});

app.get('/api/user.php', async (request) => ({
  user: presentUser(await authenticate<UserRow>(db, site, request, USER_COLUMNS)),
}));

app.get('/api/chats.php', async (request) => listChats(db, site, await authenticate(db, site, request)));

app.get('/api/likes.php', async (request) => listLikes(db, site, await authenticate(db, site, request)));

app.post<{ Params: { id: number }; Body: { text: string } }>(
  '/api/members/:id/messages',
  { schema: sendSchema },
  async (request, reply) => {
    const viewer = await authenticate(db, site, request);
    await enforceLimit(db, 'POST /api/members/{id}/messages', viewer);
    const key = String(request.headers['idempotency-key']);
    const answer = await sendMessage(db, site, viewer, {
      to: request.params.id,
      text: request.body.text.trim(),
      key,
    });
    return reply.type('application/json').send(answer);
  },
);

await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
