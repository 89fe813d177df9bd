import type { TextBlock, TextSpan } from '@kindling/shared/contract';
import { Link } from '@kindling/shared/router';
import { Heading } from '@kindling/shared/ui';
import { Fragment, type ReactNode } from 'react';

const ELEMENTS = { strong: 'strong', emphasis: 'em', code: 'code' } as const;

function Span({ text, style, href }: TextSpan): ReactNode {
  if (href) return href.startsWith('/') ? <Link to={href}>{text}</Link> : <a href={href}>{text}</a>;
  const Element = style ? ELEMENTS[style] : Fragment;
  return <Element>{text}</Element>;
}

function drawSpans(spans: TextSpan[]): ReactNode {
  return spans.map((span, index) => <Span key={index} {...span} />);
}

function Block({ block }: { block: TextBlock }): ReactNode {
  if (block.type !== 'list') {
    const Element = block.type === 'heading' ? Heading : 'p';
    return <Element>{drawSpans(block.spans)}</Element>;
  }
  const List = block.ordered ? 'ol' : 'ul';
  return (
    <List>
      {block.items.map((spans, index) => (
        <li key={index}>{drawSpans(spans)}</li>
      ))}
    </List>
  );
}

export function TextBlocks({ blocks }: { blocks: TextBlock[] }): ReactNode {
  return blocks.map((block, index) => <Block key={index} block={block} />);
}
