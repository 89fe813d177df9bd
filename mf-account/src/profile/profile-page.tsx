import { RichText, useT } from '@kindling/shared/i18n';
import { Avatar } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { from } from '@kindling/shared/theme';
import { Icon, Page, PageTitle, Tag, TextLink } from '@kindling/shared/ui';
import { Crown, Eye } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { PhotosSection } from './album/photos-section';
import { ProfileEditor } from './profile-editor';
import { WithProfile } from './with-profile';

const Column = styled(Page)`
  max-width: 880px;
`;

const Header = styled.div`
  display: flex;
  align-items: center;
  gap: 16px;

  > div {
    min-width: 0;
  }

  ${from.md} {
    gap: 20px;
  }
`;

const Name = styled(PageTitle)`
  font-weight: 400;

  b {
    font-weight: 800;
  }
`;

const Line = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 12px;
`;

export const ProfilePage = observer(function ProfilePage(): ReactNode {
  const t = useT();
  const user = session.user.current;
  if (!user) return null;
  const { id, name, age, main_image } = user.profile;
  return (
    <Column>
      <Header>
        <Avatar photo={main_image} eager $size={88} />
        <div>
          <Line>
            <Name>
              <RichText id="shared.name_and_age" values={{ name, age }} />
            </Name>
            {user.paid_user && (
              <Tag $tone="premium">
                <Icon icon={Crown} size={15} />
                {t('shared.premium')}
              </Tag>
            )}
          </Line>
          <TextLink $alone to={pathTo('members-id', { id })}>
            <Icon icon={Eye} size={18} />
            {t('account.profile.view')}
          </TextLink>
        </div>
      </Header>
      <PhotosSection />
      <WithProfile>{(saved) => <ProfileEditor saved={saved} />}</WithProfile>
    </Column>
  );
});
