import type { ModerationCase } from '@kindling/shared/contract';
import { Facts, formatMoment, inWords, Panel, Row } from '@kindling/shared/office';
import type { ReactNode } from 'react';
import { Picture } from './evidence';
import { MemberLink } from './member-link';
import { REASONS, stateOf } from './words';

export function MemberRecord({ member }: { member: NonNullable<ModerationCase['member']> }): ReactNode {
  const { id, name, age, status, fictional, hidden, about, album, reports, sanctions } = member;
  const record = sanctions.map((one) =>
    [formatMoment(one.at), inWords(one.kind), REASONS[one.reason], stateOf(one)].join(' · '),
  );
  const standing = status === 'disabled' ? 'Unconfirmed' : inWords(status);
  return (
    <Panel title="The member now">
      <Facts
        of={{
          Member: <MemberLink id={id} name={name} />,
          Age: status !== 'erased' && age,
          Status: [standing, fictional && 'fictional', hidden && 'hidden by a report']
            .filter(Boolean)
            .join(', '),
          'Reported by': `${reports} ${reports === 1 ? 'member' : 'members'}`,
          Sanctions: record.join('\n') || 'None',
          About: about || null,
        }}
      />
      {album.length > 0 && (
        <Row>
          {album.map((photo) => (
            <Picture key={photo.id} source={photo.picture} label={`Photo #${photo.id}`} height={128} />
          ))}
        </Row>
      )}
    </Panel>
  );
}
