import { ApiError } from '@kindling/shared/http';
import { renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import { Loaded } from './loaded';

test.each([
  [404, {}, 'Not found', 0],
  [422, { fields: { id: 'This is not valid.' } }, 'Not found', 0],
  [503, {}, 'This did not load', 1],
])('a %i offers a retry only if that can help', (status, failure, title, retries) => {
  const answer = { error: new ApiError(status, { message: 'It failed.', ...failure }), reload: jest.fn() };
  renderPage(<Loaded answer={answer}>{() => null}</Loaded>);
  expect(screen.getByRole('heading').textContent).toBe(title);
  expect(screen.queryAllByRole('button')).toHaveLength(retries);
});
