import { anOffice, startSession } from '@kindling/shared/testing';
import { render, screen } from '@testing-library/react';
import { QueueList } from './queue-list';

const row = {
  id: 1,
  kind: 'report',
  at: '2026-06-15T12:00:00Z',
  urgent: false,
  reason: 'scam',
  member: 'Bob',
};
const listOf = (current) => <QueueList rows={[current]} current={current} onPick={() => undefined} />;

test('the list stays where it was scrolled through a refresh, and follows another case', () => {
  startSession({ user: null, office: anOffice() });
  const { rerender } = render(listOf(row));
  const list = screen.getByRole('list', { name: 'Queue' });
  list.scrollTop = 300;

  rerender(listOf({ ...row }));
  expect(list.scrollTop).toBe(300);

  rerender(listOf({ ...row, id: 2 }));
  expect(list.scrollTop).toBe(0);
});
