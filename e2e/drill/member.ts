import type { AnswerOf, Message, Order, PaymentMethod } from '@kindling/shared/contract';
import { until, type MailServer } from '../cluster';
import type { Browser } from './browser';

type Sent = AnswerOf<'POST /api/members/{id}/messages'>;

export interface Payment {
  order: string;
  /** Whether the site showed the order as completed when the buyer came back. */
  confirmed: boolean;
}

/** A member, with all that they were told had succeeded. */
export class Member {
  readonly sent: Message[] = [];
  /** Those that the provider took. */
  readonly payments: Payment[] = [];
  ordersBegun = 0;
  private written = 0;

  private constructor(
    readonly browser: Browser,
    readonly id: number,
    readonly email: string,
    private readonly bundle: number,
  ) {}

  /** Signs up, and confirms the address by the mailed link. */
  static async join(browser: Browser, mail: MailServer, number: number): Promise<Member> {
    const email = `drill-${number}@example.com`;
    const { user } = await browser.json<AnswerOf<'POST /api/signup'>>('/api/signup', {
      name: `Drill ${number}`,
      email,
      password: 'a long walk by the river',
      date_of_birth: '1992-04-17',
      gender: 'female',
      looking_for: 'everyone',
    });
    const { text = '' } = await until(`${email} has mail`, () => mail.mailTo(email)[0]);
    await browser.send('/api/activate', { token: /token=([\w-]+)/.exec(text)?.[1] });
    const { bundles } = await browser.json<AnswerOf<'GET /api/bundles'>>('/api/bundles?country=NL');
    return new Member(browser, user.profile.id, email, Number(bundles.at(-1)?.id));
  }

  write(to: Member): Promise<Message> {
    return this.post(`/api/members/${to.id}/messages`, { text: `Message ${++this.written} of ${this.id}` });
  }

  sendPhoto(to: Member, picture: Blob): Promise<Message> {
    const form = new FormData();
    form.set('photo', picture, 'photo.jpg');
    return this.post(`/api/members/${to.id}/messages/photo`, form);
  }

  async buy(method: PaymentMethod): Promise<void> {
    this.ordersBegun++;
    const wish = { bundle: this.bundle, method, country: 'NL' };
    const { order, redirect_url } = await this.browser.json<AnswerOf<'POST /api/orders'>>(
      '/api/orders',
      wish,
    );
    const { headers } = await this.browser.send(redirect_url, new URLSearchParams({ decision: 'approve' }));
    // PayPal's buyer passes the address that collects the money. The others go straight to the order's page.
    if (method === 'paypal') await this.browser.send(String(headers.get('location')));
    const { status } = await this.readOrder(order.id);
    this.payments.push({ order: order.id, confirmed: status === 'completed' });
  }

  async readOrder(id: string): Promise<Order> {
    return (await this.browser.json<AnswerOf<'GET /api/orders/{id}'>>(`/api/orders/${id}`)).order;
  }

  private async post(path: string, content: object): Promise<Message> {
    const { message } = await this.browser.json<Sent>(path, content);
    this.sent.push(message);
    return message;
  }
}
