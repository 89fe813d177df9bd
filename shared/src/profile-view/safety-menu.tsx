import { useT } from '@kindling/shared/i18n';
import { lazy, Waiting } from '@kindling/shared/remote';
import { color } from '@kindling/shared/theme';
import { Icon, Menu } from '@kindling/shared/ui';
import { Ban, Ellipsis, Flag, ImageOff } from 'lucide';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Profile, ShownPhoto } from '../contract';
import { announceBlock, BlockDialog } from './blocking';

const ReportDialog = lazy(() => import('@kindling/shared/reporting'));

const Corner = styled.div`
  position: absolute;
  top: 12px;
  right: 12px;

  > div > button {
    background: ${color.surface};
  }
`;

interface SafetyMenuProps {
  profile: Profile;
  /** The one in view. */
  photo: ShownPhoto | undefined;
  /** A report may have hidden something. */
  onOutdated: () => void;
}

export function SafetyMenu({ profile, photo, onOutdated }: SafetyMenuProps): ReactNode {
  const t = useT();
  const [isBlocking, setBlocking] = useState(false);
  const [report, setReport] = useState<{ photo?: number }>();
  const { id, name } = profile;

  function endReport(): void {
    setReport(undefined);
    onOutdated();
  }

  return (
    <>
      <Corner>
        <Menu label={t('shared.view.options')} face={<Icon icon={Ellipsis} />}>
          <button type="button" onClick={() => setReport({})}>
            <Icon icon={Flag} size={20} />
            {t('shared.reporting.title.profile', { name })}
          </button>
          {photo && !photo.locked && (
            <button type="button" onClick={() => setReport({ photo: photo.id })}>
              <Icon icon={ImageOff} size={20} />
              {t('shared.reporting.title.photo')}
            </button>
          )}
          <button type="button" onClick={() => setBlocking(true)}>
            <Icon icon={Ban} size={20} />
            {t('shared.reporting.block', { name })}
          </button>
        </Menu>
      </Corner>
      {isBlocking && <BlockDialog id={id} name={name} onClose={() => setBlocking(false)} />}
      {report && (
        <Waiting>
          <ReportDialog
            profile={profile}
            {...report}
            onClose={endReport}
            onBlocked={() => announceBlock(id)}
          />
        </Waiting>
      )}
    </>
  );
}
