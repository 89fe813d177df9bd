import type { CaseRow, ModerationCase } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { Facts, formatMoment, inWords, Loaded, onSite, Panel } from '@kindling/shared/office';
import { Notice } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { Evidence, Quote, Veil } from './evidence';
import { MemberRecord } from './member-record';
import { AppealVerdicts, CaseVerdicts } from './verdicts';
import { outcomeOf, REASONS, titleOf } from './words';

function Grounds({ sanction, location, statements }: ModerationCase): ReactNode {
  return (
    <>
      {sanction && (
        <Facts
          of={{
            Against: `${inWords(sanction.kind)} by ${sanction.by}, ${formatMoment(sanction.at)}`,
            Reason: REASONS[sanction.reason],
            Explanation: sanction.note || null,
            Removed: sanction.removed.map(inWords).join(', ') || null,
          }}
        />
      )}
      {location && <Facts of={{ Where: location }} />}
      {statements.map(({ from, reason, text, at }, index) => (
        <Quote key={index}>
          <small>{[from, reason && REASONS[reason], formatMoment(at)].filter(Boolean).join(' · ')}</small>
          {text}
        </Quote>
      ))}
    </>
  );
}

export function CaseView({ row, onDecided }: { row: CaseRow; onDecided: () => void }): ReactNode {
  const { kind, id, urgent, reason } = row;
  const answer = useAnswer('GET /api/admin/sites/{site}/cases/{kind}/{id}', { params: onSite({ kind, id }) });
  const Verdicts = kind === 'appeal' ? AppealVerdicts : CaseVerdicts;
  return (
    <Loaded answer={answer}>
      {(found) => (
        <Veil when={urgent || reason === 'explicit'}>
          {(lifter) => (
            <>
              <Panel
                title={titleOf(row)}
                lead={found.item && found.member && `About the ${found.item.kind} of ${found.member.name}`}
              >
                {found.status === 'open' ? (
                  <Verdicts row={row} found={found} onDecided={onDecided} onChanged={answer.reload} />
                ) : (
                  <Notice>Decided: {outcomeOf(kind, found.status).toLowerCase()}.</Notice>
                )}
                <Grounds {...found} />
              </Panel>
              <Panel title="Evidence" actions={lifter}>
                <Evidence {...found} />
              </Panel>
              {found.member && <MemberRecord member={found.member} />}
            </>
          )}
        </Veil>
      )}
    </Loaded>
  );
}
