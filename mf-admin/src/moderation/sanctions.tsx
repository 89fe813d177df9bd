import type { SanctionRow } from '@kindling/shared/contract';
import { api, useAnswer } from '@kindling/shared/http';
import {
  DialogButton,
  formatMoment,
  Grid,
  inWords,
  Loaded,
  office,
  onSite,
  Panel,
  type Column,
} from '@kindling/shared/office';
import { isPermitted } from '@kindling/shared/rules';
import { Muted } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { AnswerDialog, LIFTING } from './answer-dialog';
import { MeasureDialog } from './measure-dialog';
import { REASONS, stateOf } from './words';

interface MemberProps {
  member: { id: number; name: string };
  /** Called once the member's standing has changed. */
  onChange?: () => void;
}

const moderates = (): boolean => isPermitted(office().staff, ['moderator']);

/** Shows only to those who may moderate. */
function SanctionButton({ member, onChange }: MemberProps): ReactNode {
  if (!moderates()) return null;
  return (
    <DialogButton label="Warn, suspend or ban">
      {(close) => (
        <MeasureDialog
          name={member.name}
          kind="warning"
          kinds={['warning', 'suspension', 'ban']}
          onClose={close}
          onSend={(measure) =>
            api('POST /api/admin/sites/{site}/sanctions', {
              params: onSite(),
              body: { ...measure, member: member.id },
            }).then(onChange)
          }
        />
      )}
    </DialogButton>
  );
}

function LiftButton({ id, onChange }: { id: number; onChange: () => void }): ReactNode {
  const lift = (note: string): Promise<void> =>
    api('POST /api/admin/sites/{site}/sanctions/{id}/lift', { params: onSite({ id }), body: { note } }).then(
      onChange,
    );
  return (
    <DialogButton label="Lift">
      {(close) => <AnswerDialog action="Lift the sanction" effect={LIFTING} onSend={lift} onClose={close} />}
    </DialogButton>
  );
}

export function sanctionColumns(onChange: () => void): Column<SanctionRow>[] {
  const columns: Column<SanctionRow>[] = [
    { title: 'When', kind: 'unbroken', cell: ({ at }) => formatMoment(at) },
    { title: 'Sanction', cell: ({ kind }) => inWords(kind) },
    {
      title: 'Reason',
      cell: ({ reason, note }) => (
        <>
          {REASONS[reason]}
          {note && <Muted>{note}</Muted>}
        </>
      ),
    },
    { title: 'By', cell: ({ by }) => by },
    { title: 'State', cell: stateOf },
  ];
  const undo: Column<SanctionRow> = {
    title: 'Undo',
    cell: ({ id, lifted_at }) => !lifted_at && <LiftButton id={id} onChange={onChange} />,
  };
  return moderates() ? [...columns, undo] : columns;
}

/** A member's sanctions as a panel, with the button to add one. */
export function Sanctions({ member, onChange }: MemberProps): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/sanctions', {
    params: onSite(),
    query: { member: member.id, per_page: 100 },
  });
  function changed(): void {
    answer.reload();
    onChange?.();
  }
  return (
    <Panel title="Sanctions" actions={<SanctionButton member={member} onChange={changed} />}>
      <Loaded answer={answer}>
        {({ rows }) => (
          <Grid label="Sanctions" columns={sanctionColumns(changed)} rows={rows} empty="No sanctions." />
        )}
      </Loaded>
    </Panel>
  );
}
