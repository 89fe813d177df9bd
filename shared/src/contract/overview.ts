import { z } from 'zod';
import { numeric, type Calls } from './call';
import { minorUnits, onSite, tableOf, tableQuery } from './office';

const overviewDay = z.object({
  day: z.iso.date().describe("In the site's time zone."),
  sign_ups: z.number(),
  active_members: z.number(),
  matches: z.number().describe('Between two real members, on the day of the second like.'),
  messages: z.number().describe('Sent by members, so without the answers of fictional profiles.'),
});

const matchGroup = z.object({
  members: z.number(),
  likes: z.number(),
  matches: z.number(),
  rate: z.number().nullable().describe('The share of the likes that was returned; null on too little data.'),
});
export type MatchGroup = z.infer<typeof matchGroup>;

const matchRates = z.object({
  premium: matchGroup,
  free: matchGroup,
  uplift: z
    .object({ percent: z.number(), low: z.number(), high: z.number() })
    .nullable()
    .describe(
      "How many percent premium's rate is above free's, with its 95% interval; null on too little data.",
    ),
  claim: z.number().nullable().describe('The percentage that the site tells its members.'),
  minimum: matchGroup.omit({ rate: true }).describe('What each group needs for a figure.'),
  method: z.string().describe('How it is measured, in words.'),
});
export type MatchRates = z.infer<typeof matchRates>;

const period = tableQuery.pick({ format: true }).extend({
  days: numeric.min(1).max(366).default(30).describe('How many days, up to and including today.'),
});

export const overviewCalls = {
  'GET /api/admin/sites/{site}/daily-activity': {
    summary: 'Read the activity per day',
    params: onSite,
    query: period,
    response: tableOf(overviewDay).extend({
      active_members: z.number().describe('How many different members were active in the period.'),
    }),
  },
  'GET /api/admin/sites/{site}/daily-revenue': {
    summary: 'Read the net revenue per day and currency',
    params: onSite,
    query: period,
    response: tableOf(z.object({ day: z.iso.date(), currency: z.string(), net: minorUnits })),
  },
  'GET /api/admin/sites/{site}/match-rates': {
    summary: 'Read the match rate of premium and of free members',
    params: onSite,
    response: matchRates,
  },
} satisfies Calls;
