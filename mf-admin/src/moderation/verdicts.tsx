import type { CaseRow, Measure, ModerationCase } from '@kindling/shared/contract';
import { api, useAction } from '@kindling/shared/http';
import { FormDialog, onSite, Row, useForm } from '@kindling/shared/office';
import { SANCTION_KINDS } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { Button, Notice, TextField } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { AnswerDialog, LIFTING } from './answer-dialog';
import { MeasureDialog, type Removable } from './measure-dialog';
import { Key, useKeys } from './use-keys';
import { titleOf, VERBS } from './words';

interface VerdictsProps {
  row: CaseRow;
  found: ModerationCase;
  onDecided: () => void;
  onChanged: () => void;
}

/** Each goes by the first letter of its label. */
function Choices({ of }: { of: Record<string, () => void> }): ReactNode {
  const choices = Object.entries(of).map(([label, act]) => ({
    label,
    act,
    letter: label.charAt(0).toLowerCase(),
  }));
  useKeys(Object.fromEntries(choices.map(({ letter, act }) => [letter, act])));
  return (
    <Row>
      {choices.map(({ label, act, letter }) => (
        <Button key={label} compact variant="quiet" aria-keyshortcuts={letter} onClick={act}>
          {label} <Key letter={letter} />
        </Button>
      ))}
    </Row>
  );
}

function removableIn({ member, evidence, item }: ModerationCase): Removable[] {
  if (!member) return [];
  const all: Removable[] = [
    ...(member.about ? [{ kind: 'about' as const, id: member.id, label: 'About text' }] : []),
    ...member.album.map(({ id }) => ({ kind: 'photo' as const, id, label: `Photo #${id}` })),
    ...evidence.messages
      .filter(({ by_member }) => by_member)
      .map(({ id }) => ({ kind: 'message' as const, id, label: `Message #${id}` })),
  ];
  return all.filter(({ kind, id }) => kind !== item?.kind || id !== item.id);
}

function TraceDialog({
  id,
  onDone,
  onClose,
}: {
  id: number;
  onDone: () => void;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ member: '' }, async (body) => {
    await api('PUT /api/admin/sites/{site}/reports/{id}/member', { params: onSite({ id }), body });
    onClose();
    onDone();
  });
  return (
    <FormDialog title="Who is this notice about?" form={form} action="Trace" onClose={onClose}>
      <TextField label="Username, id or profile link" {...form.text('member')} />
    </FormDialog>
  );
}

export function CaseVerdicts({ row, found, onDecided, onChanged }: VerdictsProps): ReactNode {
  const { member, item, version } = found;
  const [opened, open] = useState<Measure['kind'] | 'trace'>();
  const close = (): void => open(undefined);
  const params = onSite({ id: row.id });

  async function decide(measure: Measure | null): Promise<void> {
    await (row.kind === 'photo'
      ? api('POST /api/admin/sites/{site}/photos/{id}/decision', { params, body: { measure, version } })
      : api('POST /api/admin/sites/{site}/reports/{id}/decision', { params, body: { measure } }));
    session.toasts.success(`${titleOf(row)} is decided.`);
    onDecided();
  }
  const letStand = useAction(() =>
    decide(null).catch((error: unknown) => {
      session.toasts.error(error);
      onChanged();
    }),
  );

  const kinds = SANCTION_KINDS.filter((kind) => member && (!member.fictional || kind === 'removal'));
  return (
    <>
      <Choices
        of={{
          [row.kind === 'photo' ? 'Approve' : 'Dismiss']: () => letStand.run(),
          ...Object.fromEntries(kinds.map((kind) => [VERBS[kind], () => open(kind)])),
          ...(row.kind === 'notice' && { Trace: () => open('trace') }),
        }}
      />
      {!member && <Notice>To act on this notice, first trace it to a member.</Notice>}
      {opened === 'trace' && <TraceDialog id={row.id} onDone={onChanged} onClose={close} />}
      {opened && opened !== 'trace' && member && (
        <MeasureDialog
          name={member.name || 'an erased member'}
          kind={opened}
          kinds={kinds}
          reason={row.reason ?? 'explicit'}
          doomed={item?.kind === 'profile' ? undefined : item?.kind}
          removable={removableIn(found)}
          onSend={decide}
          onClose={close}
        />
      )}
    </>
  );
}

const OUTCOMES = {
  upheld: { action: 'Uphold the sanction', effect: 'The sanction stands, and cannot be appealed again.' },
  granted: { action: 'Grant the appeal', effect: LIFTING },
};

export function AppealVerdicts({ row, onDecided }: VerdictsProps): ReactNode {
  const [outcome, choose] = useState<keyof typeof OUTCOMES>();
  return (
    <>
      <Choices
        of={{
          [OUTCOMES.upheld.action]: () => choose('upheld'),
          [OUTCOMES.granted.action]: () => choose('granted'),
        }}
      />
      {outcome && (
        <AnswerDialog
          {...OUTCOMES[outcome]}
          onClose={() => choose(undefined)}
          onSend={async (note) => {
            await api('POST /api/admin/sites/{site}/sanctions/{id}/appeal-decision', {
              params: onSite({ id: row.id }),
              body: { outcome, note },
            });
            session.toasts.success(`${titleOf(row)} is decided.`);
            onDecided();
          }}
        />
      )}
    </>
  );
}
