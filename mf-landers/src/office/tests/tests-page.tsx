import { useAnswer } from '@kindling/shared/http';
import { DialogButton, Loaded, onSite } from '@kindling/shared/office';
import { EmptyState, Muted } from '@kindling/shared/ui';
import { Split } from 'lucide';
import type { ReactNode } from 'react';
import { LandersPage } from '../landers-page';
import { StartDialog } from './start-dialog';
import { TestPanel } from './test-panel';

export default function TestsPage(): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/split-tests', { params: onSite() });
  const live = answer.data?.landers ?? [];
  return (
    <LandersPage
      lead="Show several landers at one address, and see which does best."
      actions={
        <DialogButton label="New test" variant="primary" disabled={live.length < 2}>
          {(close) => <StartDialog landers={live} onStarted={answer.reload} onClose={close} />}
        </DialogButton>
      }
    >
      <Loaded answer={answer}>
        {({ tests, rule }) => (
          <>
            {tests.length === 0 && <EmptyState icon={Split} title="No split tests yet" />}
            {live.length < 2 && (
              <Muted>A test needs two published landers. Copy one, change it and publish it.</Muted>
            )}
            {tests.map((test) => (
              <TestPanel key={test.id} test={test} onChange={answer.reload} />
            ))}
            <Muted $small>{rule}</Muted>
          </>
        )}
      </Loaded>
    </LandersPage>
  );
}
