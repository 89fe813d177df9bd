import { render } from '@testing-library/react';
import { BrowserRouter } from './browser-router';
import { Navigate } from './navigate';

const page = (isRedirecting) => (
  <BrowserRouter>{isRedirecting && <Navigate replace to="/next" />}</BrowserRouter>
);

beforeEach(() => history.replaceState(null, '', '/first'));

test('redirects when it is rendered', () => {
  render(page(true));
  expect(location.pathname).toBe('/next');
});

test('does not pull back a visitor who has gone elsewhere', () => {
  const { rerender } = render(page(false));
  history.pushState(null, '', '/elsewhere');
  rerender(page(true));
  expect(location.pathname).toBe('/elsewhere');
});
