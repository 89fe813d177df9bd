import { eq, sql } from 'drizzle-orm';
import { composeIBAN } from 'ibantools';
import { loadMember } from '../accounts/member';
import { DAY, HOUR, MINUTE } from '../base/clock';
import { sendSms } from '../base/sms';
import { spendCredits } from '../credits/ledger';
import { verifyLedger } from '../credits/verify';
import { addBusinessDays } from '../direct-debit/business-days';
import { obstacleOf } from '../direct-debit/creditor';
import { debitData } from '../direct-debit/personal-data';
import { sepaText } from '../direct-debit/sepa';
import { auditLog } from '../office/tables';
import { findOrder } from '../payments/orders';
import { requestRefund } from '../payments/refunds';
import { refunds } from '../payments/tables';
import { aStaffMember, PASSWORD, testServer } from '../testing';
import { twilioStandIn } from './twilio';

const server = testServer({ extension: twilioStandIn });

const CREDITOR = {
  name: 'Café & Zo B.V.',
  identifier: 'de98 zzz 09999999999',
  iban: 'DE89 3704 0044 0532 0130 00',
  bic: '',
  active: true,
  version: 0,
};
const BLOCKED = 'Your account is blocked for direct debit payments.';
const LIMIT = /^Your limit for direct debit payments has been reached\./;

let count = 0;
const aNumber = () => `+316${12_000_000 + ++count}`;
const anIban = () => composeIBAN({ countryCode: 'NL', bban: `TEST${1_000_000_000 + ++count}` });

let site;
let finance;
const office = (path, on = site) => `/api/admin/sites/${on.id}/${path}`;
const aMember = (fields = {}) => server.member(fields, site);
const creditsOf = async ({ id }) => (await loadMember(server.services.db, id)).account.credits;
const debitsOf = async (query = '') => (await finance.get(office(`debits${query}`))).body.rows;
const askCode = (member, phone) => member.post('/api/direct-debit/codes', { phone });
const codeTo = async (phone) => /\d{6}/.exec((await server.mailTo(phone))[0].text)[0];
const sign = (member, form, headers) => member.post('/api/direct-debit', form, headers);

/** A complete form, with a code that was really sent. `size` counts the bundles from the smallest. */
async function aForm(member, { size = 0, code, phone = aNumber(), ...fields } = {}) {
  const bundle = (await member.get('/api/bundles')).body.bundles[size].id;
  const { mandate } = (await member.get(`/api/direct-debit?bundle=${bundle}&code=${code ?? ''}`)).body;
  expect((await askCode(member, phone)).status).toBe(200);
  const address = { street: 'Dorpsstraat', house_number: '1', postal_code: '1234 AB', city: 'Delft' };
  const sms_code = await codeTo(phone);
  return {
    bundle,
    code,
    holder: 'R. Visser',
    iban: anIban(),
    ...address,
    phone,
    sms_code,
    mandate,
    ...fields,
  };
}

const pay = async (member, fields) => sign(member, await aForm(member, fields));

async function exportFile() {
  const { body: batch } = await finance.post(office('debit-batches'));
  return (await finance.get(office(`debit-batches/${batch.id}/file`))).body.xml;
}

const valuesOf = (xml, tag) =>
  [...xml.matchAll(new RegExp(`<${tag}(?: [^>]*)?>(.*)</`, 'g'))].map(([, value]) => value);

beforeEach(async () => {
  server.setTime('2026-06-15T12:00:00Z');
  finance = await aStaffMember(server, 'finance');
  site = await server.addSite();
  await finance.put(office('debit-creditor'), CREDITOR);
});

afterEach(async () => expect(await verifyLedger(server.services.db)).toEqual([]));

describe('offering', () => {
  const methodsOn = async (on, country = 'NL') =>
    (await server.visitor(on).get(`/api/bundles?country=${country}`)).body.methods;

  test('needs creditor details that are switched on, SMS, and a SEPA country', async () => {
    const other = await server.addSite({ countries: ['NL', 'US'] });
    expect(await methodsOn(other)).toEqual([]);
    expect((await askCode(await server.member({}, other), aNumber())).body.fields).toHaveProperty('method');

    await finance.put(office('debit-creditor', other), CREDITOR);
    expect([await methodsOn(other), await methodsOn(other, 'US')]).toEqual([['directdebit'], []]);
    expect(obstacleOf({ site, config: {} }, { active: true })).toMatch(/no Twilio account/);

    await finance.put(office('debit-creditor', other), { ...CREDITOR, iban: '', active: false, version: 1 });
    expect(await methodsOn(other)).toEqual([]);
    expect((await finance.get(office('debit-summary', other))).body.creditor.iban).toBe('DE•• •••• 3000');
  });

  test('wrong creditor details are named, and due mandates hold the identifier', async () => {
    const save = (fields) => finance.put(office('debit-creditor'), { ...CREDITOR, version: 1, ...fields });
    const { body } = await save({ name: '', identifier: 'DE97ZZZ09999999999', iban: 'DE00', bic: 'X' });
    expect(Object.keys(body.fields)).toEqual(['name', 'identifier', 'iban', 'bic']);
    expect((await save({ version: 0 })).status).toBe(409);

    await pay(await aMember());
    expect((await save({ identifier: 'DE98ABC09999999999' })).body.fields.identifier).toMatch(
      /Export the due/,
    );
  });
});

describe('signing', () => {
  test('an IBAN and a number as people write them buy credits at once, and the debit is announced', async () => {
    const member = await aMember();
    const form = await aForm(member, {
      phone: '+31612345678',
      iban: 'nl91 abna 0417 1643 00',
      code: 'timebonus25',
    });
    const { body } = await sign(member, { ...form, phone: '06-12 34 56 78', sms_code: ` ${form.sms_code} ` });

    expect(body.order).toMatchObject({ status: 'completed', method: 'directdebit', amount: 749 });
    expect(await creditsOf(member)).toBe(35);
    const [debit] = await debitsOf();
    expect(debit).toMatchObject({
      status: 'due',
      iban: 'NL•• •••• 4300',
      amount: 749,
      collect_on: '2026-06-18',
    });
    const { text } = (await server.mailTo(member.email)).find(({ subject }) => /direct debit/.test(subject));
    for (const part of ['DE98ZZZ09999999999', '€7.49', '18 June 2026', debit.reference, form.mandate]) {
      expect(text).toContain(part);
    }
    expect((await finance.get(office(`debits/${debit.id}`))).body).toMatchObject({
      holder: 'R. Visser',
      text: form.mandate,
    });
  });

  test('no IBAN, number or holder is readable in the database', async () => {
    const member = await aMember();
    const form = await aForm(member);
    await sign(member, form, { 'idempotency-key': 'one' });
    await exportFile();
    for (const table of [
      'debits',
      'debit_batches',
      'creditors',
      'sms_codes',
      'audit_log',
      'idempotency_records',
    ]) {
      const stored = JSON.stringify(
        (await server.services.db.execute(sql.raw(`select * from ${table}`))).rows,
      );
      for (const secret of [form.iban, form.phone, form.holder, 'DE8937040044'])
        expect(stored).not.toContain(secret);
    }
  });

  test('every missing field is named at once', async () => {
    const { body } = await sign(await aMember(), { bundle: 1 });
    expect(Object.keys(body.fields).join(' ')).toBe(
      'holder iban street house_number postal_code city phone sms_code mandate',
    );
  });

  test('a refused form costs neither the code nor its tries', async () => {
    const member = await aMember();
    const form = await aForm(member);
    const wrong = [
      ['iban', 'NL91ABNA0417164301', /not valid/],
      ['iban', 'TR330006100519786457841326', /outside the SEPA area/],
      ['holder', 'Иван Petrov', /Latin letters/],
      ['city', '???', /Latin letters/],
      ['mandate', '', /Tick the box/],
      ['mandate', form.mandate.replace('9.99', '0.99'), /has changed/],
    ];
    for (const [name, value, message] of wrong) {
      expect((await sign(member, { ...form, [name]: value })).body.fields).toEqual({
        [name]: expect.stringMatching(message),
      });
    }
    expect((await sign(member, { ...form, expected_amount: 1 })).body.error).toBe('price_changed');
    expect((await sign(member, form)).status).toBe(200);
  });

  test('one code pays once: a repeat gets the first answer, and a parallel order is refused', async () => {
    const member = await aMember();
    const form = await aForm(member);
    const answers = await Promise.all(
      ['a', 'b'].map((key) => sign(member, form, { 'idempotency-key': key })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);

    const first = answers.findIndex(({ status }) => status === 200);
    expect((await sign(member, form, { 'idempotency-key': 'ab'[first] })).body).toEqual(answers[first].body);
    expect(await creditsOf(member)).toBe(35);
  });
});

describe('the SMS code', () => {
  const INVALID = { sms_code: 'Code invalid' };

  test.each(['+31 (0)6 1111 2222', '0031611112222', '06 11 11 22 22'])('goes to %s', async (written) => {
    expect((await askCode(await aMember(), written)).body).toEqual({ phone: '+31 6 11112222', minutes: 10 });
  });

  test.each([
    ['020 123 4567', /mobile number/],
    ['hello', /mobile number/],
    ['+33 6 12 34 56 78', /that country/],
  ])('does not go to %s', async (written, message) => {
    expect((await askCode(await aMember(), written)).body.fields.phone).toMatch(message);
  });

  test.each([
    [4, 200],
    [5, 422],
  ])('after %i wrong tries at once, the right one gives %i', async (tries, status) => {
    const member = await aMember();
    const form = await aForm(member);
    const sms_code = form.sms_code === '000000' ? '111111' : '000000';
    const wrong = await Promise.all(Array.from({ length: tries }, () => sign(member, { ...form, sms_code })));
    expect(wrong.map(({ body }) => body.fields)).toEqual(Array(tries).fill(INVALID));
    expect((await sign(member, form)).status).toBe(status);
  });

  test('holds for ten minutes, one number and one member, until a newer one is sent', async () => {
    const member = await aMember();
    const [older, form] = [await aForm(member), await aForm(member)];
    expect((await sign(member, older)).body.fields).toEqual(INVALID);
    expect((await sign(member, { ...form, phone: aNumber() })).body.fields).toEqual(INVALID);
    expect((await sign(await aMember(), form)).body.fields).toEqual(INVALID);
    server.passTime(10 * MINUTE);
    expect((await sign(member, form)).body.fields).toEqual(INVALID);
    server.passTime(-1);
    expect((await sign(member, form)).status).toBe(200);
  });

  test('three go out an hour, per member and per number', async () => {
    const [member, other, phone] = [await aMember(), await aMember(), aNumber()];
    const answers = await Promise.all([1, 2, 3, 4].map(() => askCode(member, phone)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429]);
    expect(await server.mailTo(phone)).toHaveLength(3);

    server.passTime(HOUR - MINUTE);
    expect((await askCode(member, aNumber())).body.message).toMatch(/Try again in 1 min/);
    expect((await askCode(other, phone)).status).toBe(429);
    server.passTime(MINUTE);
    expect((await askCode(member, phone)).status).toBe(200);
  });

  test('while Twilio is down, the member is told and loses none of the three', async () => {
    const [member, phone] = [await aMember(), aNumber()];
    const logged = jest.spyOn(server.services.log, 'error').mockImplementation(() => undefined);
    const twilio = jest
      .spyOn(globalThis, 'fetch')
      .mockImplementation(async () => new Response('', { status: 503 }));
    for (let tries = 0; tries < 3; tries++) {
      expect((await askCode(member, phone)).body.message).toBe('An error occurred, please try again later.');
    }
    twilio.mockRestore();
    expect(logged).toHaveBeenCalledTimes(3);
    logged.mockRestore();
    expect((await askCode(member, phone)).status).toBe(200);
  });

  test('the stand-in refuses what Twilio would', async () => {
    const send = (changes, to = aNumber()) => sendSms({ ...server.services.config, ...changes }, to, 'Hello');
    await expect(send({ TWILIO_AUTH_TOKEN: 'wrong' })).rejects.toThrow(/401.*20003/);
    await expect(send({ TWILIO_FROM: 'A name that is too long' })).rejects.toThrow(/21212/);
    expect(await send({}, '0612345678')).toBe('bad_number');
    expect(await send({ TWILIO_FROM: `MG${'a'.repeat(32)}` })).toBe('sent');
  });
});

describe('the limit', () => {
  test('counts a member’s debits of 30 days, whatever the IBAN', async () => {
    const member = await aMember();
    const { body } = await pay(member, { size: 3 });
    const quote = async () =>
      (await member.get(`/api/direct-debit?bundle=${body.order.bundle}`)).body.refusal;
    expect((await pay(member)).body.message).toMatch(LIMIT);
    server.passTime(29 * DAY);
    await member.post('/api/user.php', { email: member.email, password: PASSWORD });
    expect(await quote()).toMatch(LIMIT);
    server.passTime(DAY);
    expect(await quote()).toBeNull();
  });

  test('is the site’s, and holds for one IBAN under parallel orders', async () => {
    site = await server.addSite({ direct_debit_limit: 1998 });
    await finance.put(office('debit-creditor'), CREDITOR);
    const iban = anIban();
    const orders = [];
    for (const written of [iban, iban.toLowerCase(), `IBAN: ${iban}`, iban.replace(/.{4}/g, '$& ')]) {
      const member = await aMember();
      orders.push([member, await aForm(member, { iban: written })]);
    }
    const answers = await Promise.all(orders.map(([member, form]) => sign(member, form)));
    expect(answers.map(({ body }) => body.error ?? 'paid').sort()).toEqual([
      'debit_limit',
      'debit_limit',
      'paid',
      'paid',
    ]);
  });
});

describe('the export', () => {
  async function refund({ body }, amount, credits) {
    const order = await findOrder(server.services.db, body.order.id);
    const { id } = await requestRefund(server.services, order, { amount, credits, cause: 'withdrawal' });
    return async () => (await server.services.db.select().from(refunds).where(eq(refunds.id, id)))[0];
  }

  test('holds each due debit once, by collection date, and can be downloaded again', async () => {
    await pay(await aMember(), { holder: 'Łukasz Müller-Strauß <&>', city: 'Århus' });
    server.passTime(3 * DAY);
    finance = await aStaffMember(server, 'finance');
    await pay(await aMember(), { size: 1 });
    const answers = await Promise.all([1, 2].map(() => finance.post(office('debit-batches'))));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);

    const [batch] = (await finance.get(office('debit-batches'))).body.rows;
    const download = async () => (await finance.get(office(`debit-batches/${batch.id}/file`))).body.xml;
    const xml = await download();
    expect(batch).toMatchObject({ count: 2, amount: 2998, collect_on: '2026-06-22' });
    expect(valuesOf(xml, 'CtrlSum')).toEqual(['29.98', '9.99', '19.99']);
    expect(valuesOf(xml, 'ReqdColltnDt')).toEqual(['2026-06-22', '2026-06-23']);
    expect(valuesOf(xml, 'DtOfSgntr')).toEqual(['2026-06-15', '2026-06-18']);
    expect(valuesOf(xml, 'Nm')).toEqual(
      expect.arrayContaining(['Cafe + Zo B.V.', 'Lukasz Muller-Strauss +']),
    );
    expect(valuesOf(xml, 'MndtId').reverse()).toEqual(
      (await debitsOf('?status=exported')).map((row) => row.reference),
    );
    server.passTime(MINUTE);
    expect(await download()).toBe(xml);
  });

  test.each([
    ['has run', () => server.runJobs()],
    ['has not run yet', () => undefined],
  ])('leaves out what was refunded, when the refund’s job %s', async (_, runJobs) => {
    const [partly, wholly] = [await pay(await aMember()), await pay(await aMember())];
    const promised = [await refund(partly, 994, 24), await refund(wholly, 999, 25)];
    await runJobs();

    expect(valuesOf(await exportFile(), 'InstdAmt')).toEqual(['0.05']);
    await server.runJobs();
    for (const read of promised) expect((await read()).status).toBe('paid');
    expect((await debitsOf()).map(({ status }) => status)).toEqual(['cancelled', 'exported']);
    expect((await findOrder(server.services.db, wholly.body.order.id)).status).toBe('refunded');
  });

  test('makes a later refund a task for staff, which a return closes', async () => {
    const paid = await pay(await aMember());
    await exportFile();
    const read = await refund(paid, 999, 25);
    await server.runJobs();
    expect(await read()).toMatchObject({ status: 'manual', note: expect.stringMatching(/by transfer/) });

    await finance.post(office(`debits/${(await debitsOf())[0].id}/return`), {});
    expect((await read()).status).toBe('paid');
  });

  test('collects only the spent share after a withdrawal, and a return takes back the rest', async () => {
    const member = await aMember();
    const { id } = (await pay(member)).body.order;
    await spendCredits(server.services, member.id, 15, { reason: 'message', id });
    await member.post(`/api/transactions/${id}/withdrawal`, { expected_amount: 799 });
    const subjects = (await server.mailTo(member.email)).map(({ subject }) => subject);
    expect(subjects.filter((subject) => /receipt|withdrawal/.test(subject))).toHaveLength(2);
    expect(valuesOf(await exportFile(), 'InstdAmt')).toEqual(['2.00']);

    await finance.post(office(`debits/${(await debitsOf())[0].id}/return`), {});
    const { transaction } = (await member.get(`/api/transactions/${id}`)).body;
    expect(transaction).toMatchObject({ status: 'charged_back', refunded: 999, refund_pending: 0 });
    expect((await member.get('/api/user.php')).body.user).toMatchObject({ credits: 0, paid_user: false });
  });

  test('still collects from an erased member, whose mandate stays without the number', async () => {
    const member = await aMember();
    const form = await aForm(member);
    await sign(member, form);
    const ctx = { ...server.services, site, member: await loadMember(server.services.db, member.id) };
    const mandates = async () => (await debitData.export(ctx)).documents.mandates;
    expect(await mandates()).toMatchObject([{ iban: form.iban, phone: form.phone }]);

    await debitData.erase(ctx);
    expect(await mandates()).toMatchObject([{ text: form.mandate, phone: null }]);
    expect(await exportFile()).toContain(form.iban);
  });

  test.each([
    ['2026-04-02', '2026-04-07'],
    ['2027-03-25', '2027-03-30'],
    ['2038-04-22', '2038-04-27'],
    ['2026-04-30', '2026-05-04'],
    ['2025-12-24', '2025-12-29'],
    ['2026-12-31', '2027-01-04'],
  ])('the TARGET day after %s is %s', (date, next) => expect(addBusinessDays(date, 1)).toBe(next));

  test('a text keeps to its length once it is spelled out', () => {
    expect(sepaText('Ærø’s\nStraße 😀', 14)).toBe("AEro's Strasse");
  });
});

describe('returns', () => {
  function upload(content, mode) {
    const form = new FormData();
    form.set('file', new Blob([content]), 'returns.csv');
    return finance.post(office(`debit-returns?mode=${mode}`), form);
  }

  test('one takes the credits back, and blocks member and IBAN until staff lift that', async () => {
    const [member, other, iban] = [await aMember(), await aMember(), anIban()];
    const { body } = await pay(member, { iban });
    const [{ id }] = await debitsOf();
    const enter = () => finance.post(office(`debits/${id}/return`), { reason: 'AM04' });
    expect((await enter()).body.error).toBe('not_exported');
    await exportFile();
    const prepared = await aForm(member);
    expect([(await enter()).status, (await enter()).status]).toEqual([204, 409]);

    expect(await creditsOf(member)).toBe(10);
    expect((await member.get(`/api/orders/${body.order.id}`)).body.order.status).toBe('charged_back');
    expect((await server.mailTo(member.email)).map(({ subject }) => subject)).toContain(
      'Your direct debit was returned',
    );
    expect((await sign(member, prepared)).body.message).toBe(BLOCKED);
    expect((await askCode(member, aNumber())).body.message).toBe(BLOCKED);
    expect((await pay(other, { iban })).body.message).toBe(BLOCKED);
    expect(await debitsOf('?status=blocking')).toMatchObject([{ id, return_reason: 'AM04' }]);

    await finance.delete(office(`debits/${id}/block`));
    expect((await pay(member, { iban })).status).toBe(200);
    const logged = await server.services.db.select().from(auditLog).where(eq(auditLog.subject, member.id));
    expect(logged.map(({ action }) => action).sort()).toEqual([
      'Enter a returned debit',
      'Lift a block on direct debit',
    ]);
  });

  test('a bank’s file is previewed with each bad row named, and imported once', async () => {
    const [member, other] = [await aMember(), await aMember()];
    await pay(member);
    await pay(other);
    await exportFile();
    await pay(other);
    const [due, second, first] = (await debitsOf()).map(({ reference }) => reference);
    const lines = [
      'Rücklastschriften Juni',
      '',
      'Mandatsreferenz;Betrag;Rückgabegrund',
      `${first.toLowerCase()};-9,99;Deckung ungenügend`,
      `${first};9,99;`,
      `${second};12,99;AM04`,
      `${due};9,99;AM04`,
      'DD222222222222;9,99;AM04',
      'Summe;52,95;',
    ];
    const file = Buffer.from(lines.join('\r\n'), 'latin1');

    expect((await upload(file, 'preview')).body.rows).toMatchObject([
      { line: 4, verdict: 'ready' },
      { line: 5, verdict: 'unchanged' },
      { line: 6, verdict: 'bad', text: `${second} was for €9.99, not €12.99.` },
      { line: 7, verdict: 'bad', text: expect.stringMatching(/not been exported/) },
      { line: 8, verdict: 'bad', text: expect.stringMatching(/no debit DD222222222222/) },
      { line: 9, verdict: 'bad', text: expect.stringMatching(/no reference/) },
    ]);
    expect((await upload(file, 'all')).status).toBe(422);
    expect(await creditsOf(member)).toBe(35);

    await upload(file, 'skip-bad');
    expect(await debitsOf('?status=returned')).toMatchObject([
      { reference: first, return_reason: 'Deckung ungenügend' },
    ]);
    expect((await upload(file, 'skip-bad')).body.rows[0].verdict).toBe('unchanged');
    expect([await creditsOf(member), await creditsOf(other)]).toEqual([10, 60]);
  });

  test('another site’s debits and batches are out of reach', async () => {
    await pay(await aMember());
    await exportFile();
    const [{ id, batch, reference }] = await debitsOf();
    site = await server.addSite();

    const answers = [
      await finance.get(office(`debits/${id}`)),
      await finance.post(office(`debits/${id}/return`), {}),
      await finance.delete(office(`debits/${id}/block`)),
      await finance.get(office(`debit-batches/${batch}/file`)),
    ];
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    expect(await debitsOf()).toEqual([]);
    expect((await upload(`reference\n${reference}`, 'preview')).body.rows[0].verdict).toBe('bad');
  });
});
