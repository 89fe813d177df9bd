import type { ReportReason } from '@kindling/shared/rules';
import type { StoredSanction } from '../../moderation/tables';

export interface DemoCase {
  /** Cases with the same number are about the same member. */
  member: number;
  hoursAgo: number;
  source?: 'notice' | 'flag';
  reason: ReportReason;
  details: string;
  /** In a report, the member and the reporter take turns. */
  lines?: string[];
  dismissed?: boolean;
  sanction?: Pick<StoredSanction, 'kind' | 'note'> &
    Partial<Pick<StoredSanction, 'appeal' | 'appealText' | 'answer'>>;
}

const PITCH = 'Hello! I sell lovely garden gnomes. Ask me for the price list.';

export const CASES: DemoCase[] = [
  {
    member: 0,
    hoursAgo: 650,
    reason: 'scam',
    details: 'Asked me to pay for a train ticket on the first day.',
    lines: ['I would love to visit. Could you pay for my ticket?', 'We have only just met.'],
    sanction: {
      kind: 'ban',
      note: 'You asked several members for money.',
      appeal: 'upheld',
      appealText: 'I was going to pay it back.',
      answer: 'Asking members for money is not allowed, also as a loan.',
    },
  },
  { member: 1, hoursAgo: 500, reason: 'other', details: 'Never answers me.', dismissed: true },
  {
    member: 2,
    hoursAgo: 340,
    reason: 'harassment',
    details: 'Was rude when I said no.',
    sanction: { kind: 'warning', note: 'Please accept a no.' },
  },
  {
    member: 3,
    hoursAgo: 200,
    source: 'notice',
    reason: 'scam',
    details: 'This looks like my neighbour.',
    dismissed: true,
  },
  {
    member: 4,
    hoursAgo: 30,
    reason: 'scam',
    details: 'Sent me an advert.',
    lines: ['Visit my shop for the best socks in town!'],
    sanction: {
      kind: 'suspension',
      note: 'Advertising is not allowed.',
      appeal: 'open',
      appealText: 'I am sorry. I was proud of my new shop, and I will not mention it again.',
    },
  },
  {
    member: 2,
    hoursAgo: 9,
    reason: 'harassment',
    details: 'Keeps writing after I asked to stop.',
    lines: [
      'Dinner on Friday?',
      'No, thank you.',
      'Saturday, then?',
      'Please stop asking.',
      'Sunday? Monday? I will ask every day.',
    ],
  },
  {
    member: 5,
    hoursAgo: 6,
    reason: 'scam',
    details: 'Wants me to invest in something.',
    lines: ['Do you like tulips?', 'I do!', 'My uncle has a tulip fund that doubles your money.'],
  },
  {
    member: 6,
    hoursAgo: 4,
    source: 'flag',
    reason: 'scam',
    details: 'The same text went to 5 or more members within a day.',
    lines: Array<string>(5).fill(PITCH),
  },
  {
    member: 7,
    hoursAgo: 3,
    source: 'notice',
    reason: 'other',
    details: 'The profile text is copied from my blog.',
  },
  {
    member: 8,
    hoursAgo: 2,
    source: 'notice',
    reason: 'without_consent',
    details: 'The main picture is a drawing of me, and I never agreed to its use.',
  },
];
