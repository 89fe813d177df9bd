import { createHmac } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { DAY, HOUR, MINUTE } from '../base/clock';
import { profiles } from '../members/tables';
import { sendLetter } from '../sites/mail';
import { testServer } from '../testing';
import { mailServer } from '../testing/mail-server';
import { pushService } from '../testing/push-service';
import { sweepAgenda } from './jobs';
import { sendCampaign } from './notify';
import { agenda, arrivals } from './tables';

const HOOK_KEY = Buffer.alloc(24, 7);
const AWAY = 15 * MINUTE;
const NEWS = {
  id: 1,
  type: 'news',
  subject: 'Gifts are here',
  paragraphs: ['Twelve of them.'],
  action: { label: 'Look', path: '/chats' },
};

const smtp = mailServer();
const push = pushService();
const server = testServer(() => ({
  env: { SMTP_URL: smtp.url, MAIL_WEBHOOK_SECRET: `whsec_${HOOK_KEY.toString('base64')}` },
}));

const write = (from, to, text = 'Meet me at the harbour') =>
  from.post(`/api/members/${to.id}/messages`, { text });
const like = (from, to) => from.put(`/api/likes/${to.id}`);
const turn = (member, type, channel, enabled) =>
  member.put(`/api/notifications/${type}/${channel}`, { enabled });
const change = ({ id }, fields) => server.services.db.update(profiles).set(fields).where(eq(profiles.id, id));
const mails = (member) => smtp.mailTo(member.email);
const subjects = (member) => mails(member).map(({ subject }) => subject);
const bodies = (device) => device.messages.map(({ body }) => body);
const header = (mail, name) => mail.headers.find(({ key }) => key === name)?.value;
const stops = async (member) => (await member.get('/api/user.php')).body.user.notifications_disabled;

async function pass(time) {
  server.passTime(time);
  await sweepAgenda.run(server.services, {});
  await server.runJobs();
}

async function scene(fields = {}, site = server.site) {
  const [ann, bob] = [await server.member(fields, site), await server.member({}, site)];
  const device = push.newDevice();
  await bob.post('/api/push-subscriptions', device.subscription);
  return { ann, bob, device };
}

async function readAll(member) {
  for (const { conversation } of (await member.get('/api/chats.php')).body.chats) {
    await member.put(`/api/chats/${conversation.id}/read`, { message: 1_000_000 });
  }
}

beforeEach(() => server.services.db.delete(agenda));

describe('the switches', () => {
  test('start on, but for promotions, news and weekly updates, and change one at a time', async () => {
    const member = await server.member();
    const [on, off] = [true, false].map((enabled) => ({ email: enabled, push: enabled }));
    await turn(member, 'like', 'push', false);

    expect((await member.get('/api/notifications')).body.notifications).toEqual({
      new_conversations: on,
      new_messages: on,
      like: { email: true, push: false },
      unread_message_reminders: on,
      reminders: on,
      weekly_updates: off,
      promotions: off,
      news: off,
    });
    expect((await turn(member, 'gossip', 'push', true)).status).toBe(404);
    expect((await turn(member, 'like', 'push', 'yes')).status).toBe(422);
    expect((await turn(server.visitor(), 'like', 'push', true)).status).toBe(403);
  });

  test.each([
    ['new_conversations', write],
    ['like', like],
    [
      'new_messages',
      async (ann, bob) => {
        await write(bob, ann);
        await write(ann, bob);
      },
    ],
  ])('%s is switched for each channel, also after the fact', async (type, act) => {
    const [noMail, noPush] = [await scene(), await scene()];
    for (const { ann, bob } of [noMail, noPush]) await act(ann, bob);
    await turn(noMail.bob, type, 'email', false);
    await turn(noPush.bob, type, 'push', false);
    await pass(AWAY);

    const counts = ({ bob, device }) => [mails(bob).length, device.messages.length];
    expect([counts(noMail), counts(noPush)]).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });
});

describe('mail about messages and likes', () => {
  test('gathers them in one mail, without what was written', async () => {
    const { ann, bob } = await scene();
    const cas = await server.member();
    await write(ann, bob);
    await write(ann, bob);
    await like(cas, bob);
    await pass(AWAY);

    expect(subjects(bob)).toEqual(['You have new messages and likes']);
    for (const part of [mails(bob)[0].text, mails(bob)[0].html]) {
      expect(part).toContain(`${ann.name} sent you a message.`);
      expect(part).toContain(`${server.site.origin}/members/${cas.id}`);
      expect(part).not.toContain('harbour');
    }
  });

  test('comes once an hour at most, and for a conversation again only once it was read', async () => {
    const { ann, bob } = await scene();
    await write(ann, bob);
    await pass(AWAY);
    await write(ann, bob);
    await like(ann, bob);
    await pass(AWAY);
    expect(subjects(bob)).toEqual([`${ann.name} sent you a message`]);

    await pass(HOUR);
    await readAll(bob);
    await write(ann, bob);
    await pass(HOUR);
    expect(subjects(bob).slice(1)).toEqual([`${ann.name} likes you`, `${ann.name} sent you a message`]);
  });

  test('waits while the member is online', async () => {
    const { ann, bob } = await scene();
    await write(ann, bob);
    for (let poll = 0; poll < 4; poll++) {
      await bob.get('/api/user.php');
      await pass(6 * MINUTE);
    }
    expect(mails(bob)).toEqual([]);

    await pass(AWAY);
    expect(mails(bob)).toHaveLength(1);
  });

  test.each([
    ['it was read', ({ bob }) => readAll(bob)],
    ['the sender is blocked', ({ ann, bob }) => bob.put(`/api/blocks/${ann.id}`)],
    ['the sender has left', ({ ann }) => change(ann, { status: 'deleting' })],
    ['the member has left', ({ bob }) => change(bob, { status: 'deleting' })],
  ])('nothing goes on either channel once %s', async (_, happen) => {
    const { ann, bob, device } = await scene();
    await write(ann, bob);
    await happen({ ann, bob });
    await pass(AWAY);
    await pass(DAY);

    expect([mails(bob), device.messages]).toEqual([[], []]);
  });

  test('labels a fictional profile, and never tells of an automatic like', async () => {
    const site = await server.addSite();
    const { ann, bob, device } = await scene({}, site);
    await server.profile({ fictional: true, name: 'Automaton' }, site);
    expect((await bob.get('/api/auto-like.php')).status).toBe(200);
    await turn(bob, 'weekly_updates', 'email', true);
    await write(ann, bob);
    await change(ann, { fictional: true });
    for (const time of [AWAY, DAY, 7 * DAY]) await pass(time);

    const all = [...subjects(bob), ...mails(bob).map(({ text }) => text), ...bodies(device)].join();
    expect(subjects(bob)[0]).toBe(`${ann.name} (Fictional) sent you a message`);
    expect(all).not.toMatch(new RegExp(`${ann.name}(?! \\(Fictional\\))|Automaton`));
  });

  test("is in the member's language, and keeps names as text", async () => {
    const { ann, bob } = await scene({ name: '<b>Zoë</b>\r\nBcc: a@b.example' });
    await bob.put('/api/user.php', { language: 'nl' });
    await like(ann, bob);
    await pass(AWAY);

    const [mail] = mails(bob);
    expect(mail.subject).toBe('<b>Zoë</b> Bcc: a@b.example vindt je leuk');
    expect(header(mail, 'bcc')).toBeUndefined();
    expect(mail.html).toContain('&#60;b&#62;Zoë');
    expect(mail.html).not.toContain('<b>');
  });
});

describe('reminders and updates', () => {
  test('an unread message is recalled once, after 24 hours, and then forgotten', async () => {
    const { ann, bob, device } = await scene();
    await turn(bob, 'reminders', 'email', false);
    await write(ann, bob);
    await pass(DAY - MINUTE);
    expect(mails(bob)).toHaveLength(1);

    for (const time of [MINUTE, DAY, DAY]) await pass(time);
    expect(subjects(bob).slice(1)).toEqual(['You still have unread messages']);
    expect(bodies(device)).toContain(`You still have unread messages\n${ann.name}`);
    expect(await server.services.db.$count(arrivals, eq(arrivals.accountId, bob.id))).toBe(0);
  });

  test('an unfinished profile and the welcome offer get one reminder each, if they still apply', async () => {
    const { ann: premium, bob, device } = await scene({ premium: true, about: 'Sailor' });
    const unconfirmed = await server.member({ status: 'disabled' });
    for (const days of [2, 4, 10]) await pass(days * DAY);

    expect(subjects(bob)).toEqual(['Finish your profile', 'Your welcome offer ends soon']);
    expect(mails(bob)[1].text).toContain('takes 25% off a first purchase of €19.99 or more');
    expect(device.messages.map(({ path }) => path)).toEqual(['/profile', '/credits']);
    expect(subjects(premium)).toEqual(['Finish your profile']);
    expect(mails(premium)[0].text).not.toContain('about yourself');
    expect(mails(unconfirmed)).toEqual([]);
  });

  test('the weekly update holds new likes and fitting profiles, for as long as it is on', async () => {
    const site = await server.addSite();
    const { ann, bob, device } = await scene({}, site);
    await change(bob, { lookingFor: 'female', soughtMaxAge: 50 });
    await server.profile({ name: 'Fitting', fictional: true }, site);
    for (const unfit of [
      { gender: 'male' },
      { invisible: true },
      { privacy: true },
      { dateOfBirth: '1950-01-01' },
    ]) {
      await server.profile({ name: `Unfit ${Object.keys(unfit).join()}`, ...unfit }, site);
    }
    for (const channel of ['email', 'push']) await turn(bob, 'weekly_updates', channel, true);
    await pass(DAY);
    await like(ann, bob);
    await pass(6 * DAY);
    await pass(7 * DAY);
    await turn(bob, 'weekly_updates', 'email', false);
    await pass(7 * DAY);

    const [first, second, third] = mails(bob).filter(({ subject }) => subject === 'Your week on Kindling');
    expect(first.text).toContain(`${ann.name} likes you.`);
    expect(first.text).toContain('Fitting (Fictional), 36');
    expect(first.text).not.toContain('Unfit');
    expect(second.text).not.toContain(ann.name);
    expect(third).toBeUndefined();
    expect(device.messages.filter(({ tag }) => tag === 'weekly')).toHaveLength(3);
  });

  test('what staff write reaches only those who switched it on', async () => {
    const { ann, bob, device } = await scene();
    for (const channel of ['email', 'push']) await turn(bob, 'news', channel, true);
    for (const { id } of [ann, bob, bob]) await sendCampaign(server.services, id, NEWS);
    await sendCampaign(server.services, bob.id, { ...NEWS, id: 2, type: 'promotions' });
    await pass(AWAY);

    expect([subjects(ann), subjects(bob), bodies(device)]).toEqual([[], [NEWS.subject], [NEWS.subject]]);
    const elsewhere = { ...NEWS, action: { label: 'Look', path: '//else.example' } };
    await expect(sendCampaign(server.services, bob.id, elsewhere)).rejects.toThrow('path on the site');
  });
});

describe('the mail server', () => {
  test('while it is down no request fails, and afterwards each mail and push has gone once', async () => {
    const { bob, device } = await scene();
    for (const channel of ['email', 'push']) await turn(bob, 'news', channel, true);
    await smtp.stop();
    const kim = {
      email: 'kim@example.com',
      name: 'Kim',
      password: 'quiet-harbour-42',
      date_of_birth: '1990-01-01',
    };
    expect((await server.visitor().post('/api/signup', kim)).status).toBe(200);
    for (const time of [0, HOUR]) await expect(pass(time)).rejects.toThrow('did not take a mail');
    await smtp.start();
    await pass(HOUR);
    expect(subjects(kim)).toEqual(['Confirm your e-mail address']);
    expect(header(mails(kim)[0], 'list-unsubscribe')).toBeUndefined();

    await smtp.stop();
    await sendCampaign(server.services, bob.id, NEWS);
    for (const time of [HOUR, 5 * HOUR]) await expect(pass(time)).rejects.toThrow('did not take a mail');
    await smtp.start();
    await pass(HOUR);
    await pass(HOUR);
    expect([subjects(bob), bodies(device)]).toEqual([[NEWS.subject], [NEWS.subject]]);
  });

  test('sweeps that run side by side send a mail once', async () => {
    const { ann, bob } = await scene();
    await write(ann, bob);
    server.passTime(AWAY);
    await Promise.all([1, 2, 3].map(() => sweepAgenda.run(server.services, {})));
    await Promise.all([server.runJobs(), server.runJobs()]);

    expect(mails(bob)).toHaveLength(1);
  });

  const send = ({ email }) =>
    sendLetter(
      { ...server.services, site: server.site },
      { to: email, language: 'en', subject: 'Hi', paragraphs: [] },
    );

  test.each([
    ['refusedRecipients', '550 5.1.1 No such user', ['bounce']],
    ['refusedRecipients', '550 Mailbox unavailable', ['bounce']],
    ['refusedRecipients', '552 5.2.2 Mailbox full', []],
    ['refusedMails', '554 5.7.1 Looks like spam', []],
  ])('a mail among the %s with "%s" is not tried again', async (stage, answer, reasons) => {
    const member = await server.member();
    smtp[stage].set(member.email, answer);
    await send(member);

    expect(await stops(member)).toEqual(reasons);
  });

  test.each(['451 4.7.1 Greylisted', '554 5.7.1 Relay access denied', '530 Authentication required'])(
    '"%s" is tried again, and blames no address',
    async (answer) => {
      const member = await server.member();
      smtp.refusedRecipients.set(member.email, `${answer} <${member.email}>`);

      await expect(send(member)).rejects.toThrow(`${answer} <address>`);
      expect(await stops(member)).toEqual([]);
    },
  );
});

describe('stopping mail', () => {
  async function mailed() {
    const { ann, bob, device } = await scene();
    await like(ann, bob);
    await pass(AWAY);
    const [mail] = mails(bob);
    const oneClick = new URL(header(mail, 'list-unsubscribe').slice(1, -1));
    return {
      ann,
      bob,
      device,
      mail,
      path: oneClick.pathname + oneClick.search,
      token: oneClick.searchParams.get('token'),
    };
  }

  test('one click in the mail app stops mail but not push, until the member turns it back on', async () => {
    const { ann, bob, device, mail, path, token } = await mailed();
    expect(header(mail, 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
    expect((await server.visitor().get(path)).headers.location).toBe(`/unsubscribe?token=${token}`);
    expect(await stops(bob)).toEqual([]);

    const multipart =
      '--b\r\nContent-Disposition: form-data; name="List-Unsubscribe"\r\n\r\nOne-Click\r\n--b--\r\n';
    for (const [type, body] of [
      ['application/x-www-form-urlencoded', 'List-Unsubscribe=One-Click'],
      ['multipart/form-data; boundary=b', multipart],
    ]) {
      const headers = { 'content-type': type, origin: 'https://mail.example' };
      expect((await server.visitor().post(path, body, headers)).status).toBe(200);
    }
    expect(await stops(bob)).toEqual(['unsubscribed']);
    await write(ann, bob);
    await pass(HOUR);
    expect([mails(bob).length, device.messages.length]).toEqual([1, 2]);

    await bob.patch('/api/account', { notifications_disabled: [] });
    await write(await server.member(), bob);
    await pass(HOUR);
    expect(mails(bob)).toHaveLength(2);
  });

  test("the link in the mail switches off that mail's types, with its own token on its own site", async () => {
    const { ann, bob, mail, token } = await mailed();
    expect(mail.text).toContain(`/unsubscribe?token=${token}&types=like`);
    const stop = (given, site) =>
      server.visitor(site).post('/api/unsubscriptions', { token: given, types: ['like'] });
    for (const wrong of ['', 'x', token.slice(0, -1), token.replace(/^\d+/, ann.id)]) {
      expect((await stop(wrong)).body.error).toBe('link_invalid');
    }
    expect((await stop(token, await server.addSite())).body.error).toBe('link_invalid');

    expect((await stop(token)).status).toBe(204);
    expect((await bob.get('/api/notifications')).body.notifications.like).toEqual({
      email: false,
      push: true,
    });
    expect(await stops(bob)).toEqual([]);
  });

  function report(event, { key = HOOK_KEY, age = 0 } = {}) {
    const body = JSON.stringify(event, null, 1);
    const timestamp = String((server.services.clock.now().getTime() - age) / 1000);
    const signature = createHmac('sha256', key).update(`msg_1.${timestamp}.${body}`).digest('base64');
    return server.visitor().post('/api/mail-events', body, {
      'content-type': 'application/json',
      'webhook-id': 'msg_1',
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,retired v1,${signature}`,
    });
  }

  test("a provider's bounce or complaint stops mail on the site that sent it", async () => {
    const site = await server.addSite();
    const [here, there] = [await server.member(), await server.member({}, site)];
    const to = [here.email.toUpperCase(), there.email];
    await report({ type: 'email.bounced', data: { to } });
    await report({ type: 'email.complained', data: { to, from: `Kindling <no-reply@${site.domain}>` } });

    expect([await stops(here), await stops(there)]).toEqual([['bounce'], ['spam_complaint']]);
  });

  test('a report that is forged, old, malformed or of something passing changes nothing', async () => {
    const member = await server.member();
    const event = { type: 'email.bounced', data: { to: member.email } };
    const answers = [
      await report(event, { key: Buffer.alloc(24) }),
      await report(event, { age: HOUR }),
      await server.visitor().post('/api/mail-events', event),
      await report({ type: event.type }),
      await report({ ...event, type: 'email.delivered' }),
      await report({ ...event, data: { ...event.data, bounce: { type: 'Transient' } } }),
    ];

    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 400, 204, 204]);
    expect(await stops(member)).toEqual([]);
  });
});
