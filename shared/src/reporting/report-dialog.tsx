import { api } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { Dialog } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import type { AnswerOf, ProfileSummary } from '../contract';
import { ReportForm, type Complaint } from './report-form';
import { Thanks } from './thanks';

export interface ReportDialogProps {
  profile: Pick<ProfileSummary, 'id' | 'name'>;
  /** The id of one of their profile's photos, to report that. */
  photo?: number | undefined;
  /** The id of one of their messages, to report that. */
  message?: number | undefined;
  /** The item may be hidden by then, or the member blocked, so load again what the page shows. */
  onClose: () => void;
  /** Called before `onClose`, if the member took the offer to block. */
  onBlocked?: () => void;
}

export function ReportDialog({ profile, photo, message, onClose, onBlocked }: ReportDialogProps): ReactNode {
  const t = useT();
  const [outcome, setOutcome] = useState<AnswerOf<'POST /api/members/{id}/reports'>>();
  const kind = message ? 'message' : photo ? 'photo' : 'profile';
  const title = t(`shared.reporting.title.${kind}`, { name: profile.name });

  async function send(complaint: Complaint): Promise<void> {
    const body = { ...complaint, ...(message ? { message } : { photo }) };
    setOutcome(await api('POST /api/members/{id}/reports', { params: { id: profile.id }, body }));
  }

  return (
    <Dialog label={title} onClose={onClose}>
      {outcome ? (
        <Thanks profile={profile} {...outcome} onClose={onClose} onBlocked={onBlocked} />
      ) : (
        <ReportForm title={title} onSend={send} />
      )}
    </Dialog>
  );
}
