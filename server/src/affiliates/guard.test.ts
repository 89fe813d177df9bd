import { testReceiver } from '../testing/receiver';
import { callReceiver } from './call';
import { checkedAddresses, ForbiddenAddress } from './guard';
import { checkTemplate, fillTemplate } from './macros';

describe('the guard, which opens no connection', () => {
  const PUBLIC = ['93.184.216.34', '2606:2800:220:1::1'];
  const check = (url, addresses, allowed = []) =>
    checkedAddresses(new URL(url), allowed, async () => addresses);

  test('gives the addresses of a public host', async () => {
    expect(await check('https://acme.example/', PUBLIC)).toEqual(PUBLIC);
  });

  test.each([
    ...['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1'],
    ...['224.0.0.1', '::1', '::', 'fe80::1', 'fd00::1', '::ffff:10.0.0.1', '::a00:1', '64:ff9b::a00:1'],
    ...['2002:a00:1::', 'nonsense'],
  ])('refuses a host that has %s among its addresses', async (address) => {
    await expect(check('https://acme.example/', [...PUBLIC, address])).rejects.toThrow(ForbiddenAddress);
  });

  test.each([
    ...['http://2130706433/', 'http://0x7f.1/', 'http://[::ffff:127.0.0.1]/', 'http://LOCALHOST./'],
    ...['ftp://acme.example/', 'https://user:secret@acme.example/'],
  ])('refuses %s whatever a look-up would say', async (url) => {
    await expect(check(url, PUBLIC)).rejects.toThrow(ForbiddenAddress);
  });

  test('lets through only the host and port that the operator named', async () => {
    const inside = (url) => check(url, ['10.0.0.5'], ['any.internal', 'one.internal:443']);
    expect(await inside('http://any.internal:81/')).toEqual(['10.0.0.5']);
    expect(await inside('https://one.internal/')).toEqual(['10.0.0.5']);
    await expect(inside('http://one.internal/')).rejects.toThrow(ForbiddenAddress);
    await expect(inside('http://sub.any.internal/')).rejects.toThrow(ForbiddenAddress);
  });
});

describe('a call', () => {
  const receiver = testReceiver();
  const at = (host, path = '/') => `http://${host}:${receiver.port}${path}`;
  const call = (host, options) =>
    callReceiver(at(host), { allowed: ['named.test'], resolve: async () => ['127.0.0.1'], ...options });
  const redirect = (response, location) => response.writeHead(302, { location }).end();

  test('connects to the address of its one look-up, under the name of the host', async () => {
    const asked = [];
    receiver.answer = ({ headers }, response) => response.end(headers.host);
    const resolve = async (name) => asked.push(name) && ['127.0.0.1'];
    expect(await call('named.test', { resolve })).toEqual({
      result: 'delivered',
      outcome: `HTTP 200 named.test:${receiver.port}`,
    });
    expect(asked).toEqual(['named.test']);
  });

  test('does not reach a private host, directly or by a redirect', async () => {
    receiver.answer = (_, response) => redirect(response, at('other.test', '/inside'));
    expect((await call('other.test')).result).toBe('forbidden');
    expect((await call('named.test')).result).toBe('forbidden');
    expect(receiver.received).toEqual(['/']);
  });

  test('follows three redirects and no more', async () => {
    receiver.answer = (_, response) => redirect(response, '/again');
    expect((await call('named.test')).result).toBe('failed');
    expect(receiver.received).toEqual(['/', '/again', '/again', '/again']);
  });

  test('reads only the start of an answer that never ends', async () => {
    receiver.answer = (_, response) => response.write('x'.repeat(5000));
    expect((await call('named.test')).outcome).toBe(`HTTP 200 ${'x'.repeat(200)}`);
  });

  test.each(['look-up', 'answer'])('gives up on a silent %s when its time is over', async (silent) => {
    const time = new AbortController();
    receiver.answer = () => time.abort();
    const hang = () => new Promise(() => setImmediate(() => time.abort()));
    const options = { signal: time.signal, ...(silent === 'look-up' && { resolve: hang }) };
    expect(await call('named.test', options)).toEqual({ result: 'failed', outcome: 'No answer in time.' });
  });
});

describe('a template', () => {
  test.each([
    ['https://a.example/?a={email}&b={clickid}&c={Name}', 'Unknown macros: {email}, {Name}.'],
    ['https://a.example/?a={{clickid}}', 'one pair of braces'],
    ['https://a.example/?a={clickid', 'one pair of braces'],
    ['https://{sub1}.example/', 'part of the host'],
    ['https://a.example{sub1}', 'part of the host'],
    ['https:///{sub1}', 'whole address'],
    ['a.example/pb', 'whole address'],
    ['https://a.example/?a=#clickid#', 'or a #'],
    ['http://10.0.0.5/pb', 'not a public address'],
  ])('%s is refused', (template, reason) => {
    expect(checkTemplate(template, [])).toContain(reason);
  });

  test('keeps each value inside its own place', () => {
    const template = 'https://a.example/{sub1}/pb?a={ClickID}&b={utm_term}';
    expect(checkTemplate(template, [])).toBeUndefined();
    expect(fillTemplate(template, { sub1: '..', clickid: 'é&b={sub1}#$&' })).toBe(
      'https://a.example//pb?a=%C3%A9%26b%3D%7Bsub1%7D%23%24%26&b=',
    );
  });
});
