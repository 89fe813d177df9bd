import { createECDH } from 'node:crypto';
import { aBuild, archiveOf } from '../../testing/builds';
import { PASSWORD, type TestServer } from '../../testing/test-server';
import { DEMO_PASSWORD } from '../seed/credentials';
import { mailBounce, paypalCapture, verotelSale } from './provider-news';
import { MEMBER_EMAIL, ORDER_KEY, PHONE, SMS_CODE, type Records } from './records';
import type { Input } from './requests';
import type { Fields } from './samples';

/** It is left out of the paths below. */
export const OFFICE = '/api/admin/sites/{site}';

type ByRoute = Record<string, Partial<Input>>;
type The = Records['the'];

/** What neither a schema nor a read tells about a sound input. */
export interface Examples {
  byField: Fields;
  /** The parameter that follows a path. */
  byList: Fields;
  byRoute: ByRoute;
  picture: Buffer;
}

const NEW_PASSWORD = { password: 'another-long-one-7', password_repeat: 'another-long-one-7' };
const IBAN = 'NL91ABNA0417164300';
const STATEMENT = 'A few sentences that say what is the matter.';

function ofMembers(the: The): ByRoute {
  const keys = { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) };
  const address = { street: 'Dam', house_number: '1', postal_code: '1012 JS', city: 'Amsterdam' };
  const ofOrder = { query: { key: ORDER_KEY } };
  return {
    'GET /api/logout.php': { caller: 'visitor' },
    'GET /api/invite': { query: { code: the.invite } },
    'GET /api/geocode.php': { query: { lat: 52.37, lon: 4.9 } },
    'POST /api/signup': { caller: 'visitor', body: { gender: 'male', looking_for: 'female' } },
    'POST /api/user.php': { body: { email: MEMBER_EMAIL } },
    'GET /api/chat-partners': { query: { among: the.partner } },
    'GET /api/discountcode.php': { query: { code: 'ODD-CODE' } },
    'GET /api/towns': { query: { country: 'NL' } },
    'POST /api/activation-mails': { caller: 'newcomer' },
    'PUT /api/activation-address': { caller: 'newcomer', body: { password: PASSWORD } },
    'POST /api/password-resets': { body: { email: MEMBER_EMAIL } },
    'POST /api/activate': { body: { token: the.activation } },
    'POST /api/password-resets/check': { body: { token: the.reset } },
    'POST /api/password-resets/do': { body: { token: the.reset, ...NEW_PASSWORD } },
    'PUT /api/account/password': { body: { old_password: DEMO_PASSWORD, ...NEW_PASSWORD } },
    'POST /api/mail-change/do': { body: { token: the.mailChange } },
    'DELETE /api/chat.php': { body: { conversation: the.conversation } },
    'GET /api/chats/{id}': { params: { id: the.conversation } },
    'PUT /api/chats/{id}/read': { params: { id: the.conversation }, body: { message: the.message } },
    'POST /api/members/{id}/messages/gif': { body: { gif: the.gif } },
    'POST /api/complaints': { body: { reason: 'scam', details: STATEMENT } },
    'POST /api/decisions': { body: { token: the.decisions } },
    'POST /api/decisions/data': { body: { token: the.decisions } },
    'POST /api/decisions/appeal': { body: { token: the.decisions, sanction: the.sanction, text: STATEMENT } },
    'POST /api/decisions/withdrawal': { body: { token: the.decisions, order: the.paidOrder } },
    'POST /api/unsubscriptions': { body: { token: the.unsubscription } },
    'POST /api/one-click-unsubscribe': { query: { token: the.unsubscription } },
    'POST /api/push-subscriptions': { body: { endpoint: 'https://fcm.googleapis.com/a', keys } },
    'PUT /api/notifications/{type}/{channel}': { params: { type: 'like', channel: 'email' } },
    'GET /api/orders/{id}/returned': ofOrder,
    'GET /api/orders/{id}/declined': ofOrder,
    'GET /api/orders/{id}/cancelled': ofOrder,
    'GET /api/orders/{id}/one-click': ofOrder,
    'GET /api/direct-debit': { query: { bundle: the.bundle } },
    'POST /api/direct-debit': {
      body: { ...address, holder: 'A Holder', iban: IBAN, sms_code: SMS_CODE, mandate: the.mandate },
    },
    'POST /api/release-reports': { body: { name: 'mf-landers', id: 'l2' } },
    'GET /{rest}': {
      params: { rest: 'landers/gallery/odd' },
      query: { draft: 'a', clickid: 'a', lang: 'nl' },
    },
    'GET /releases/{name}/{id}/{rest}': { params: { name: 'shell', id: 's1', rest: 'entry.js' } },
  };
}

function ofStaff(the: The): ByRoute {
  const code = { percentage: '25', expires: '2027-01-31' };
  const content = {
    texts: { en: { headline: 'Hi' } },
    pictures: [the.landerPicture],
    colors: {},
    target: '/a',
  };
  const heading = { format: 1, template: 'gallery', slug: 'pushed', publish: '2027-01-01 10:00' };
  const variants = [the.lander, the.otherLander].map((lander) => ({ lander, weight: 50 }));
  const settings = { name: 'Another', countries: ['NL'] };
  const measure = { kind: 'suspension', reason: 'scam', days: 7, note: STATEMENT };
  const creditor = { identifier: 'DE98ZZZ09999999999', iban: IBAN, version: the.creditorVersion };
  const spend = { kind: 'network', name: 'demo', from: '2026-06-01', to: '2026-06-02', amount: '10' };
  const codes = `code,percentage,expires,user_id,minimum,currency\nODD,25,2027-01-31,${String(the.id)},5,EUR`;
  return {
    'POST /api/admin/sites': { body: { origin: 'https://new.invalid', settings } },
    'POST /api/admin/tokens': { body: { packages: ['shell'] } },
    'POST /api/admin/staff': { body: { sites: ['localhost'] } },
    'POST /api/admin/invitation-checks': { body: { token: the.invitation } },
    'POST /api/admin/invitation-acceptances': { body: { token: the.invitation, code: the.invitationCode } },
    'POST /api/admin/login': { body: { email: the.ownerEmail, code: the.ownerCode } },
    'PUT /api/admin/password': { body: { current_password: DEMO_PASSWORD, ...NEW_PASSWORD } },
    'PUT /api/admin/staff/{id}': { body: { sites: ['localhost'] } },
    'POST /api/admin/releases/{name}/previews': { body: { id: 'l3' } },
    'POST /api/admin/releases/{name}/promotions': { body: { id: 'l3' } },
    'POST /api/admin/deployments/{name}/promotions': { body: { id: 'l3', version: the.deploymentVersion } },
    'POST /api/admin/deployments/{name}/rollbacks': { body: { version: the.deploymentVersion } },
    'PUT /setup/company': { body: { id: 1 } },
    'DELETE /landers/{id}': { params: { id: the.draft } },
    'DELETE /landers/{id}/publications/{publication}': {
      params: { id: the.scheduled, publication: the.scheduledVersion },
    },
    'POST /reports/{id}/decision': { body: { measure } },
    'POST /photos/{id}/decision': { body: { measure, version: the.photoVersion } },
    'POST /fictional-profiles/{id}/photos': { params: { id: the.bareFictional } },
    'POST /inbox/{id}/answers': { params: { id: the.inbox }, body: { after: the.lastMessage } },
    'POST /setup/test-mail': { body: { to: 'someone@example.com' } },
    'POST /landers': { body: { template: 'gallery', slug: 'new' } },
    'PUT /landers/{id}': { body: { content } },
    'POST /landers/{id}/publications': { body: { at: '2027-01-01 10:00' } },
    'POST /landers/{id}/publications/{publication}/restore': { params: { id: the.otherLander } },
    'POST /lander-files': { body: { file: { ...heading, ...content } } },
    'POST /lander-videos': { file: Buffer.from('\0\0\0\x10ftypisom\0\0\0\0\0\0\0\x08moov') },
    'POST /pages': { body: { slug: 'new', texts: { en: '# A page\n\nWith [a link](/a).' } } },
    'POST /networks': { body: { code: 'new', postbacks: { sale: 'https://a.invalid/?c={clickid}' } } },
    'GET /cases/{kind}/{id}': { params: { kind: 'report', id: the.report } },
    'PUT /reports/{id}/member': { params: { id: the.notice }, body: { member: String(the.partner) } },
    'POST /sanctions': { body: { kind: 'suspension', days: 7, member: the.partner } },
    'POST /sanctions/{id}/appeal-decision': { body: { note: STATEMENT } },
    'POST /members/{id}/activation-mails': { params: { id: the.newcomer } },
    'POST /members/{id}/erasure': { params: { id: the.partner }, body: { number: String(the.partner) } },
    'PUT /payment-providers/{provider}': { body: { shop_id: '1', signature_key: 'a-key' } },
    'POST /mailings': { body: { link: '/credits' } },
    'POST /orders/{id}/refunds': { body: { amount: '1.00' } },
    'POST /payment-problems/strays/dealt-with': { body: { order: the.order } },
    'PUT /prices/{country}': {
      params: { country: 'DE' },
      body: { version: 0, bundles: [{ credits: '25', price: '9.99', popular: true }] },
    },
    'POST /discount-codes': { body: { ...code, code: 'NEW' } },
    'PUT /discount-codes/{id}': { body: code },
    'POST /discount-codes/import': { query: { mode: 'skip-bad' }, file: Buffer.from(codes) },
    'PUT /debit-creditor': { body: creditor },
    'POST /debit-returns': {
      query: { mode: 'skip-bad' },
      file: Buffer.from(`reference,mandate,amount,reason\n${String(the.debit)},,,AM04`),
    },
    'POST /funnel/spend': { body: spend },
    'POST /split-tests': { body: { variants } },
  };
}

export async function examplesFor(server: TestServer, { the, picture }: Records): Promise<Examples> {
  const { services, site } = server;
  return {
    picture,
    byField: {
      ...{ name: 'Someone', email: 'someone@example.com', password: DEMO_PASSWORD, phone: PHONE },
      ...{ date_of_birth: '1990-04-12', country: 'NL', currency: 'EUR', language: 'en' },
      ...{ support_phone: PHONE, bundle: the.bundle },
    },
    byList: {
      '/api/admin/sites': site.id,
      '/api/admin/releases': 'mf-landers',
      '/api/admin/deployments': 'mf-landers',
      '/api/members': the.partner,
      '/api/blocks': the.partner,
      '/api/likes': the.partner,
      '/api/swipes': the.fictional,
      '/api/messages': the.message,
      '/api/orders': the.order,
      '/api/transactions': the.paidOrder,
      '/api/landers': 'gallery',
      '/api/pages': 'dating-tips',
      '/media': the.photoFile,
      '/media/landers': String(the.landerPicture).replace('landers/', ''),
      '/setup/logos': 'logo',
      '/landers': the.lander,
      '/landers/{id}/publications': the.publication,
      '/lander-defaults': 'gallery',
      '/fictional-profiles': the.fictional,
      '/fictional-profiles/{id}/photos': the.fictionalPhoto,
      '/reports': the.report,
      '/photos': the.waitingPhoto,
    },
    byRoute: {
      ...ofMembers(the),
      ...ofStaff(the),
      'POST /api/admin/releases': { file: await archiveOf(aBuild('mf-chat', 'c1')) },
      'GET /api/payments/verotel/postback': verotelSale(services, the.order),
      'POST /api/payments/paypal/webhook': paypalCapture(the.order),
      'POST /api/mail-events': mailBounce(services),
    },
  };
}
