import type { AnswerOf, LaunchCheck } from '@kindling/shared/contract';
import { api, useAnswer } from '@kindling/shared/http';
import { matchRoute } from '@kindling/shared/manifest';
import { Loaded, mayOpen, office, OfficeForm, onSite, Panel, useForm } from '@kindling/shared/office';
import { getReleases } from '@kindling/shared/router';
import { color } from '@kindling/shared/theme';
import { ButtonLink, Muted, Notice, Tag, TextField } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';

const STATES = {
  missing: <Tag $tone="danger">Missing</Tag>,
  advised: <Tag $tone="warning">Advised</Tag>,
  done: <Tag $tone="new">Done</Tag>,
};

const Item = styled.li`
  display: grid;
  grid-template-columns: 76px minmax(0, 1fr) auto;
  align-items: center;
  gap: 12px;
  padding-block: 10px;
  border-top: 1px solid ${color.line};
`;

function mayFollow(path: string): boolean {
  const match = matchRoute(getReleases(), path);
  return match !== undefined && mayOpen(match.route.name);
}

function Check({ title, state, detail, fix }: LaunchCheck): ReactNode {
  return (
    <Item>
      {STATES[state]}
      <div>
        <b>{title}</b>
        <Muted $small>{detail}</Muted>
      </div>
      {state !== 'done' && fix && mayFollow(fix) && (
        <ButtonLink compact variant="quiet" to={fix} aria-label={`Fix: ${title}`}>
          Fix
        </ButtonLink>
      )}
    </Item>
  );
}

function summaryOf(checks: LaunchCheck[]): string {
  const missing = checks.filter(({ state }) => state === 'missing').length;
  if (missing === 0) return 'Nothing is missing. Have the legal pages reviewed, and the site can open.';
  return `${missing} of ${checks.length} must still be done before the site opens.`;
}

export function ChecklistPanel(): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/setup/checklist', { params: onSite() });
  return (
    <Panel title="Launch checklist" lead={answer.data && summaryOf(answer.data.checks)}>
      <Loaded answer={answer}>
        {({ checks }) => (
          <ul>
            {Object.keys(STATES)
              .flatMap((state) => checks.filter((check) => check.state === state))
              .map((check) => (
                <Check key={check.id} {...check} />
              ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}

const OUTCOMES = {
  sent: 'The mail server took it. See whether it arrives, and not among spam.',
  kept: 'It was not sent, but kept in the local mailbox: the server has no SMTP_URL.',
};

export function TestMailPanel(): ReactNode {
  const [result, setResult] = useState<AnswerOf<'POST /api/admin/sites/{site}/setup/test-mail'>>();
  const form = useForm({ to: office().staff.email }, async (body) => {
    setResult(undefined);
    setResult(await api('POST /api/admin/sites/{site}/setup/test-mail', { params: onSite(), body }));
  });
  return (
    <Panel title="Test mail" lead="Sends one mail in the site's name, and shows what the mail server says.">
      <OfficeForm form={form} action="Send a test mail">
        <TextField label="To" type="email" {...form.text('to')} />
        {result?.outcome === 'failed' && <Notice tone="error">{result.error}</Notice>}
        {result && result.outcome !== 'failed' && (
          <div role="status">
            <Notice>{OUTCOMES[result.outcome]}</Notice>
          </div>
        )}
      </OfficeForm>
    </Panel>
  );
}
