import { Component, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';

const webAddress = (url: string): string => (/^https?:\/\//i.test(url) && URL.canParse(url) ? url : '');

// A page can steer what a reply says. So nothing in one is fetched, and a link shows where it really goes.
const components: Components = {
  img: ({ alt }) => <span className="muted">[image{alt && `: ${alt}`}]</span>,
  a({ href, children }) {
    if (!href) return children;
    const { host } = new URL(href);
    return (
      <>
        <a href={href} title={href} target="_blank" rel="noreferrer">
          {children}
        </a>
        {children !== href && <span className="muted small"> ({host})</span>}
      </>
    );
  },
  input: ({ checked }) => (checked ? '☑' : '☐'),
};

/** Raw HTML in `text` is shown as text. So is all of a text that the parser fails on, or the whole panel would go. */
export class Markdown extends Component<{ text: string }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = () => ({ hasFailed: true });

  override render(): ReactNode {
    const { text } = this.props;
    if (this.state.hasFailed) return <p className="quoted">{text}</p>;
    return (
      <div className="markdown">
        <ReactMarkdown remarkPlugins={[remarkGfm]} components={components} urlTransform={webAddress}>
          {text}
        </ReactMarkdown>
      </div>
    );
  }
}
