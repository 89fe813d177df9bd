import { RichText, useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { Icon, Notice, Tag } from '@kindling/shared/ui';
import { BookOpen, Drama, Sparkle, Star } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { IconData } from '../manifest';
import type { FictionalIcon } from '../rules';

const ICONS: Record<FictionalIcon, IconData> = { masks: Drama, book: BookOpen, sparkle: Sparkle, star: Star };

/** The site's icon for whatever is about fictional profiles. */
export function fictionalIcon(): IconData {
  const chosen = session.site.settings.fictional_icon;
  // A newer server may know icons that this release does not.
  return chosen in ICONS ? ICONS[chosen] : Drama;
}

const Label = styled.span`
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 5px;
  min-height: 26px;
  padding: 0 8px;
  border: 1.5px solid ${color.fictionalLabel};
  border-radius: ${radius.label};
  background: ${color.fictionalLabelGround};
  color: ${color.fictionalLabel};
  font-size: ${fontSize.caption};
  font-weight: 700;
  letter-spacing: 0;
  line-height: 1.1;
`;

/** Goes wherever a fictional profile appears. */
export function FictionalLabel({ className }: { className?: string }): ReactNode {
  const t = useT();
  return (
    <Label className={className}>
      <Icon icon={fictionalIcon()} size={15} />
      {session.site.settings.fictional_singular || t('shared.fictional.label')}
    </Label>
  );
}

/** Goes beside the label wherever a like shows that the server gave. */
export function AutomaticTag(): ReactNode {
  const t = useT();
  return <Tag $tone="quiet">{t('shared.automatic_like')}</Tag>;
}

/** Operators cannot change this text. */
export function FictionalNotice({ name, className }: { name: string; className?: string }): ReactNode {
  return (
    <Notice tone="fictional" icon={fictionalIcon()} className={className}>
      <RichText id="shared.fictional.notice" values={{ name }} />
    </Notice>
  );
}
