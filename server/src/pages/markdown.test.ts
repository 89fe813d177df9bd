import { escapeMarkdown, parseMarkdown } from './markdown';

const paragraph = (...spans) => ({ type: 'paragraph', spans });

test('headings, paragraphs and lists become blocks, without the empty items', () => {
  expect(parseMarkdown('## Title\r\nOne\r\ntwo\r\n\r\n- a\n-\n- b\n\n1. c')).toEqual([
    { type: 'heading', spans: [{ text: 'Title' }] },
    paragraph({ text: 'One' }, { text: ' two' }),
    { type: 'list', ordered: false, items: [[{ text: 'a' }], [{ text: 'b' }]] },
    { type: 'list', ordered: true, items: [[{ text: 'c' }]] },
  ]);
});

test('emphasis, code and links become spans, and HTML stays text', () => {
  expect(parseMarkdown('**a**_b_`c_*`[d](/e)<b>snake_case_name</b>')).toEqual([
    paragraph(
      { text: 'a', style: 'strong' },
      { text: 'b', style: 'emphasis' },
      { text: 'c_*', style: 'code' },
      { text: 'd', href: '/e' },
      { text: '<b>snake_case_name</b>' },
    ),
  ]);
});

test.each(['javascript:void', 'data:text/html,x', '//example.com'])(
  'a link to %s is only text',
  (address) => {
    expect(parseMarkdown(`[here](${address})`)).toEqual([paragraph({ text: 'here' })]);
  },
);

test.each(['# A', '- a', '1. a', '**a** _b_ `c`', '[a](/b)', 'a\n\n## b', 'A &#42; B'])(
  'the value %j comes out as it went in',
  (text) => {
    expect(parseMarkdown(escapeMarkdown(text))).toEqual([paragraph({ text })]);
  },
);
