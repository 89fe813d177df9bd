import { CurrentPage } from '@kindling/shared/remote';
import { aTimeBonus, aWelcomeCode, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import { keptPurchase } from '../purchase';
import { CheckoutPage } from './checkout-page';

const aBundle = (id, credits, amount, currency) => ({ id, credits, amount, currency, popular: false });
const PRICES = {
  NL: { bundles: [aBundle(1, 25, 999, 'EUR'), aBundle(2, 60, 1999, 'EUR')], methods: ['card'] },
  GB: { bundles: [aBundle(5, 25, 899, 'GBP'), aBundle(6, 60, 1799, 'GBP')], methods: ['card'] },
  DE: { bundles: [aBundle(8, 10, 499, 'EUR'), aBundle(9, 50, 1899, 'EUR')], methods: [] },
};

// A fragment is the only address that jsdom can go to.
function open(path, placed = { order: { id: 'order-1' }, redirect_url: '#provider' }, offers = []) {
  const requests = fakeApi({
    'GET /api/bundles': ({ query: { country = 'NL' } }) => ({ ...PRICES[country], country, offers }),
    'GET /api/discountcode.php': aTimeBonus({ expired: true, expires_in: 0 }),
    'POST /api/orders': placed,
  });
  const pages = { 'credits-id-paymentmethod': CheckoutPage };
  renderPage(<CurrentPage manifest={manifest} pages={pages} />, { path, offers, manifests: [manifest] });
  return requests;
}

afterEach(() => jest.useRealTimers());

const payButton = (price) => screen.findByRole('button', { name: `Pay ${price}` });
const chooseCountry = async (name) =>
  userEvent.selectOptions(await screen.findByLabelText('Payment country'), name);

test('paying orders the bundle, keeps the way back, and goes to the provider', async () => {
  const requests = open('/credits/2?next=/chats/4');
  const pay = await payButton('€19.99');
  expect(screen.getByText(/fictional profiles also cost credits/)).toBeVisible();
  expect(screen.getByRole('radio', { name: /Credit card/ })).toBeChecked();
  await userEvent.click(pay);

  await waitFor(() => expect(location.hash).toBe('#provider'));
  expect(requests.at(-1).body).toEqual({ bundle: 2, method: 'card', country: 'NL', expected_amount: 1999 });
  expect(keptPurchase('order-1').next).toBe('/chats/4');
});

test('the button works again after Back from the provider', async () => {
  open('/credits/2');
  const pay = await payButton('€19.99');
  await userEvent.click(pay);
  await waitFor(() => expect(location.hash).toBe('#provider'));
  expect(pay).toHaveAttribute('aria-busy', 'true');
  expect(pay).toHaveAttribute('aria-disabled', 'true');

  fireEvent(window, new Event('pageshow'));
  await waitFor(() => expect(pay).not.toHaveAttribute('aria-busy'));
});

test('blocked storage does not stop a payment', async () => {
  const setItem = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Blocked', 'SecurityError');
  });
  open('/credits/2');
  await userEvent.click(await payButton('€19.99'));
  await waitFor(() => expect(location.hash).toBe('#provider'));
  setItem.mockRestore();
});

test('another country reprices with its own bundle of that size', async () => {
  const requests = open('/credits/2?next=/chats/4');
  await chooseCountry('United Kingdom');
  const pay = await payButton('£17.99');
  await waitFor(() =>
    expect(location.pathname + location.search).toBe('/credits/6?country=GB&next=%2Fchats%2F4'),
  );

  await userEvent.click(pay);
  expect(requests.at(-1).body).toEqual({ bundle: 6, method: 'card', country: 'GB', expected_amount: 1799 });
});

test('a country without methods says so, and offers no payment', async () => {
  open('/credits/2');
  await chooseCountry('Germany');
  expect(await screen.findByText(/No payment method is available/)).toBeVisible();
  expect(screen.getByRole('heading', { name: '50 credits' })).toBeVisible();
  expect(screen.queryByRole('button', { name: /Pay/ })).not.toBeInTheDocument();
});

test('a refused order names its cause', async () => {
  open('/credits/2', new FakeFailure(422, { fields: { bundle: 'No longer on sale.' } }));
  await userEvent.click(await payButton('€19.99'));
  expect(await screen.findByRole('alert')).toHaveTextContent('No longer on sale.');
});

test('an unknown bundle leads back to the list', async () => {
  open('/credits/nonsense');
  expect(await screen.findByRole('link', { name: 'Choose a bundle' })).toHaveAttribute('href', '/credits');
});

test('the active code is shown in the summary, and sent', async () => {
  const requests = open('/credits/2', undefined, [aTimeBonus(), aWelcomeCode()]);
  await userEvent.click(await payButton('€14.99'));
  expect(screen.getByText('TIMEBONUS25').parentElement).toHaveTextContent('-€5.00');
  expect(requests.at(-1).body).toMatchObject({ code: 'TIMEBONUS25', expected_amount: 1499 });
});

test('when the time bonus runs out, the page says so and asks the full price', async () => {
  jest.useFakeTimers();
  const requests = open('/credits/1', undefined, [aTimeBonus({ expires_in: 30 }), aWelcomeCode()]);
  await payButton('€7.49');
  await act(() => jest.advanceTimersByTimeAsync(30_000));
  expect(screen.getByRole('alert')).toHaveTextContent('Your time bonus has ended');

  fireEvent.click(await payButton('€9.99'));
  await waitFor(() =>
    expect(requests.at(-1).body).toEqual({ bundle: 1, method: 'card', country: 'NL', expected_amount: 999 }),
  );
});

test('a personal code applies where it gives the most', async () => {
  const personal = { ...aWelcomeCode(), code: 'STAY2345', percentage: 10, minimum: 0 };
  const requests = open('/credits/1', undefined, [aWelcomeCode(), personal]);
  const pay = await payButton('€8.99');
  expect(screen.getByText('10% personal discount')).toBeVisible();
  await userEvent.click(pay);
  await waitFor(() => expect(requests.at(-1).body).toMatchObject({ code: 'STAY2345', expected_amount: 899 }));
});

test('a code that the server refuses is dropped, and nothing is ordered until the next click', async () => {
  const refusal = new FakeFailure(422, { error: 'code_expired', message: 'This code has expired.' });
  const requests = open('/credits/1', refusal, [aTimeBonus()]);
  await userEvent.click(await payButton('€7.49'));

  expect(await payButton('€9.99')).toBeVisible();
  expect(screen.getByText('This code has expired.')).toBeVisible();
  expect(requests.filter(({ name }) => name === 'POST /api/orders')).toHaveLength(1);
});

describe('a typed code', () => {
  const spring = aWelcomeCode({ code: 'SPRING', percentage: 10, minimum: 0 });

  function openWithCodes(path, offers = []) {
    const requests = fakeApi({
      'GET /api/bundles': { ...PRICES.NL, methods: ['card', 'paypal', 'directdebit'], country: 'NL', offers },
      'GET /api/discountcode.php': ({ query: { code, method } }) => {
        if (code.toUpperCase() !== 'SPRING') return new FakeFailure(422, { message: 'Code not found' });
        return method === 'paypal' ? new FakeFailure(422, { message: 'Not with this method.' }) : spring;
      },
      'POST /api/orders': { order: { id: 'order-1' }, redirect_url: '#provider' },
    });
    const pages = { 'credits-id-paymentmethod': CheckoutPage };
    renderPage(<CurrentPage manifest={manifest} pages={pages} />, { path, offers, manifests: [manifest] });
    return requests;
  }
  const type = async (text) =>
    userEvent.type(await screen.findByLabelText('Discount code'), `${text}{Enter}`);

  test('lowers the price, and is sent with the order', async () => {
    const requests = openWithCodes('/credits/2');
    await type(' spring ');
    await userEvent.click(await payButton('€17.99'));
    expect(requests.at(-1).body).toMatchObject({ code: 'SPRING', expected_amount: 1799 });
  });

  test('that is refused stays in its field, with the cause', async () => {
    openWithCodes('/credits/2');
    await type('sprng');
    expect(await screen.findByRole('alert')).toHaveTextContent('Code not found');
    expect(screen.getByLabelText('Discount code')).toHaveValue('sprng');
    expect(await payButton('€19.99')).toBeVisible();
  });

  test('is judged again when the method changes', async () => {
    openWithCodes('/credits/2?code=SPRING');
    await payButton('€17.99');
    await userEvent.click(screen.getByRole('radio', { name: /PayPal/ }));
    expect(await screen.findByRole('alert')).toHaveTextContent('Not with this method.');
    expect(await payButton('€19.99')).toBeVisible();
  });

  test('replaces the time bonus, and the page says when that costs more', async () => {
    openWithCodes('/credits/2?code=SPRING', [aTimeBonus()]);
    await payButton('€17.99');
    expect(screen.getByText(/without this code you pay only €14.99/)).toBeVisible();
    await userEvent.click(screen.getByRole('button', { name: 'Remove' }));
    expect(await payButton('€14.99')).toBeVisible();
  });

  test('goes along to the form of a direct debit, and nothing is ordered yet', async () => {
    const requests = openWithCodes('/credits/2/directdebit?code=spring&next=/chats/4');
    await userEvent.click(await screen.findByRole('button', { name: 'Continue with €17.99' }));
    expect(location.pathname + location.search).toBe(
      '/directdebit?bundle=2&code=SPRING&country=NL&next=%2Fchats%2F4',
    );
    expect(requests.map(({ name }) => name)).not.toContain('POST /api/orders');
  });
});
