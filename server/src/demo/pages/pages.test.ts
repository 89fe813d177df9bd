import { demo } from '..';
import { PASSWORD, testServer } from '../../testing';

const MAIN = { domain: 'localhost' };

/** The ids of the members that a page offers to log in as, by name and in order. */
function loginsOn(page) {
  const buttons = page.body.matchAll(/name="member" value="(\d+)".*?Log in as (.*?)</gs);
  return Array.from(buttons, ([, id, name]) => ({ id: Number(id), name }));
}

describe("the demo's pages", () => {
  const server = testServer({ extension: demo });

  async function find(client, name) {
    const page = await client.get(`/demo?name=${encodeURIComponent(name)}`);
    return loginsOn(page).find((login) => login.name === name);
  }

  async function logInAs(client, name) {
    const { id } = await find(client, name);
    return client.post('/demo/login', `member=${id}`, {
      'content-type': 'application/x-www-form-urlencoded',
    });
  }

  async function signUp(name, email) {
    const client = server.visitor(MAIN);
    await client.post('/api/signup', { name, email, password: PASSWORD, date_of_birth: '1990-01-01' });
    await server.runJobs();
    return client;
  }

  it('links each step of the tour, and the other site', async () => {
    const { body } = await server.visitor(MAIN).get('/demo');
    const other = `http://nl.localhost:${server.port.number}/demo`;
    for (const path of [
      '/signup',
      '/demo/mailbox',
      '/profile',
      '/members',
      '/likes',
      '/chats',
      '/credits',
      other,
    ]) {
      expect(body).toContain(`href="${path}"`);
    }
  });

  it('logs in with one click, says as whom, and logs out', async () => {
    const client = server.visitor(MAIN);
    expect(await logInAs(client, 'Sanne')).toMatchObject({ status: 303, headers: { location: '/members' } });
    expect((await client.get('/demo')).body).toContain('logged in as <strong>Sanne</strong>');

    expect((await logInAs(client, 'Daan')).headers.location).toBe('/chats');
    expect((await client.get('/api/user.php')).body.user.profile.name).toBe('Daan');

    await client.post('/demo/logout');
    expect((await client.get('/api/user.php')).status).toBe(403);
  });

  it('finds a member by a part of the name, without case or accents, but no fictional profile', async () => {
    const client = server.visitor(MAIN);
    expect(loginsOn(await client.get('/demo?name=SOREN')).map((login) => login.name)).toContain('Søren');
    expect(await find(client, 'Noor')).toBeUndefined();
  });

  it('offers first those whom the member last liked or wrote to', async () => {
    const client = server.visitor(MAIN);
    await logInAs(client, 'Bram');
    await client.put(`/api/likes/${(await find(client, 'Aino')).id}`);
    server.passTime(1000);
    await client.post(`/api/members/${(await find(client, 'Zofia')).id}/messages`, { text: 'Hello' });

    const names = loginsOn(await client.get('/demo')).map((login) => login.name);
    expect(names.slice(0, 4)).toEqual(['Sanne', 'Daan', 'Zofia', 'Aino']);
  });

  it('offers the way back to an account that was made by signing up', async () => {
    const client = await signUp('Robin', 'robin@example.com');
    await logInAs(client, 'Elena');
    const own = loginsOn(await client.get('/demo')).find((login) => login.name === 'Robin');

    await client.post('/demo/login', { member: own.id });
    expect((await client.get('/api/user.php')).body.user.email).toBe('robin@example.com');
  });

  it('logs nobody in across sites, on a site that is no demo, or for another page', async () => {
    const { id } = await find(server.visitor(MAIN), 'Sanne');
    const real = await server.member();
    const attempts = [
      await server.visitor({ domain: 'nl.localhost' }).post('/demo/login', { member: id }),
      await server.visitor().post('/demo/login', { member: real.id }),
      await server.visitor(MAIN).post('/demo/login', { member: id }, { 'sec-fetch-site': 'cross-site' }),
      await server.visitor(MAIN).post('/demo/login', { member: 'somebody' }),
    ];
    expect(attempts.map((attempt) => attempt.status)).toEqual([404, 404, 403, 422]);
    expect(loginsOn(await server.visitor().get('/demo'))).toEqual([]);
  });

  it('gives the mail to an address as JSON, newest first and whatever the case', async () => {
    const client = await signUp('Kim', 'kim@example.com');
    const [first] = (await client.get('/demo/mailbox.json?to=kim@example.com')).body;
    await client.post('/api/activation-mails');
    await signUp('Lou', 'lou@example.com');

    const { body } = await client.get('/demo/mailbox.json?to=KIM@Example.com');
    expect(body.map((mail) => mail.to)).toEqual(['kim@example.com', 'kim@example.com']);
    expect(body[1]).toEqual(first);
    expect(Object.keys(first)).toEqual(['to', 'subject', 'text', 'html']);
  });

  it('sends waiting notifications when asked, and lets one unsubscribe, bounce and complain', async () => {
    const client = server.visitor(MAIN);
    await logInAs(client, 'Daan');
    await client.post('/demo/mailbox/hurry');
    const [mail] = await server.mailTo('daan@demo.example');
    expect(mail.text).toContain('/chats/');
    expect((await client.get(`/demo/mailbox/${mail.id}/html`)).body).toBe(mail.html);

    const reasons = ['unsubscribed', 'bounce', 'spam_complaint'];
    for (const reason of reasons) await client.post(`/demo/mailbox/${mail.id}`, { reason });
    expect((await client.get('/api/user.php')).body.user.notifications_disabled).toEqual(reasons);
  });

  it("shows a mail as text, with only the site's own address as a link", async () => {
    await signUp('<i> http://else.example', 'sam@example.com');
    const reader = server.visitor({ domain: '127.0.0.1' });
    const [, path] = /href="(\/demo\/mailbox\/.+?)"/.exec(
      (await reader.get('/demo/mailbox?to=sam@example.com')).body,
    );
    const { body } = await reader.get(path);

    expect(body).toContain('&#60;i&#62; http://else.example');
    const links = Array.from(body.matchAll(/href="(http.+?)"/g), ([, address]) => new URL(address));
    expect(links.map((link) => link.hostname)).toEqual(['127.0.0.1']);
    expect((await reader.post('/api/activate', { token: links[0].searchParams.get('token') })).status).toBe(
      200,
    );
  });
});

describe('the mailbox with a mail server', () => {
  const server = testServer({
    extension: { ...demo, prepare: undefined },
    env: { SMTP_URL: 'smtp://mail.invalid' },
  });

  it('says that mail goes elsewhere', async () => {
    expect((await server.visitor().get('/demo/mailbox')).body).toContain('SMTP_URL is set');
  });
});

describe('a server without the demo', () => {
  const server = testServer();

  it('has nothing under /demo', async () => {
    const visitor = server.visitor();
    for (const path of ['/demo', '/demo/mailbox', '/demo/mailbox.json', '/demo/verotel/startorder']) {
      expect((await visitor.get(path)).status).toBe(404);
    }
    expect((await visitor.post('/demo/login', { member: (await server.member()).id })).status).toBe(404);
  });
});
