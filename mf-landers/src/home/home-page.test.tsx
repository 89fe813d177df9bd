import { session } from '@kindling/shared/session';
import { renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { HomePage } from './home-page';

test('the main action is a real link, which opens the sign-up modal once scripts run', async () => {
  renderPage(<HomePage />, { user: null });
  const action = screen.getByRole('link', { name: 'Create a free account' });
  expect(action).toHaveAttribute('href', '/signup');

  await userEvent.click(action);
  expect(session.modals.current?.parcel).toBe('signup');
});

test('browsing is offered only where visitors may search', () => {
  renderPage(<HomePage />, { user: null, settings: { may_search: false } });
  expect(screen.queryByRole('link', { name: 'Browse members' })).not.toBeInTheDocument();
});

test('a site with fictional profiles says so, beside its minimum age', () => {
  renderPage(<HomePage />, { user: null, settings: { min_age: 21 } });
  expect(screen.getByRole('contentinfo')).toHaveTextContent('Adults only (21+). Some profiles are fictional');
});
