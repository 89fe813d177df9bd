import { z } from 'zod';
import { timestamp, type Calls } from './call';

export const companyInfo = z.object({
  name: z.string().describe("On a site without a company, the site's name, and the other fields are empty."),
  address: z.string(),
  registration_number: z.string(),
  city: z.string(),
  country: z.string(),
  tradenames: z.array(z.string()),
  vat_numbers: z.array(z.string()),
  support_phone: z.string(),
  delete_discount: z.number(),
  added: timestamp.nullable(),
});
export type CompanyInfo = z.infer<typeof companyInfo>;

export const textSpan = z.object({
  text: z.string().describe('Plain text, never markup.'),
  style: z.enum(['strong', 'emphasis', 'code']).optional(),
  href: z.string().optional().describe('A path on this site, or an https:, mailto: or tel: address.'),
});
export type TextSpan = z.infer<typeof textSpan>;

const spans = z.array(textSpan);

export const textBlock = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['heading', 'paragraph']), spans }),
  z.object({ type: z.literal('list'), ordered: z.boolean(), items: z.array(spans) }),
]);
export type TextBlock = z.infer<typeof textBlock>;

export const writtenPage = z.object({
  language: z.string().describe("That of the text, which is not always the visitor's."),
  title: z.string(),
  description: z.string().describe('The first paragraph, as plain text.'),
  blocks: z.array(textBlock),
});
export type WrittenPage = z.infer<typeof writtenPage>;

export const pageCalls = {
  'GET /api/companyinfo.php': {
    summary: 'The company that runs the site',
    response: companyInfo,
  },
  'GET /api/pages/{slug}': {
    summary: "A built-in page, such as `terms`, or else one that the site's operator wrote",
    params: z.object({ slug: z.string() }),
    query: z.object({
      author: z.literal('operator').optional().describe('Leaves the built-in pages out.'),
      region: z
        .string()
        .optional()
        .describe('`us` gives the US text of a page that has one, and any other value the general text.'),
    }),
    response: writtenPage,
  },
} satisfies Calls;
