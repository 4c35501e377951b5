import type { MemoryItem } from '@sitelore/protocol';
import { revealInvisible } from '@sitelore/scrubber';
import { Eye, Globe, type LucideIcon, PenLine } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { TextArea } from '../../components/extras.js';
import { Button, Notice } from '../../components/index.js';
import { useAttempt } from '../../worker.js';

const SOURCES: Record<MemoryItem['source'], { icon: LucideIcon; name: string }> = {
  person: { icon: PenLine, name: 'Written by you' },
  observed: { icon: Eye, name: 'Seen on the site' },
  researched: { icon: Globe, name: 'Found elsewhere' },
};

export function Source({ item: { source, author } }: { item: MemoryItem }): ReactElement {
  const { icon: Icon, name } = SOURCES[source];
  return (
    <span className={`source ${source}`}>
      <Icon aria-hidden />
      {name}
      {author && `, shared by ${revealInvisible(author)}`}
    </span>
  );
}

export const placeOf = ({ scopes }: MemoryItem): string =>
  revealInvisible(scopes.map(({ site, path = '' }) => site + path).join(', ')) || 'every site';

/** An address, unlike a name, has nothing below it. */
export const reachesSubdomains = ({ scopes }: MemoryItem): boolean =>
  scopes.some(({ site, exactHost }) => !exactHost && !/^([\d.]+|\[.*\])(:\d+)?$/.test(site));

/** A file as text, with nothing in it left invisible. Its front matter is set in a quieter colour. */
export function Bytes({ content }: { content: string }): ReactElement {
  const text = revealInvisible(content);
  const [frontMatter = ''] = /^---\n.*?\n---\n/s.exec(text) ?? [];
  return (
    <pre className="bytes">
      <span className="front-matter">{frontMatter}</span>
      <span className="bytes-body">{text.slice(frontMatter.length)}</span>
    </pre>
  );
}

const CHANGES: Record<string, string> = { '+': 'added', '-': 'removed' };

export const Diff = ({ diff }: { diff: string }): ReactElement => (
  <pre className="bytes diff">
    {revealInvisible(diff)
      .trimEnd()
      .split('\n')
      .map((line, index) => (
        <span key={index} className={CHANGES[line.charAt(0)] ?? 'muted'}>
          {line.startsWith('@@') ? index > 0 && '⋯' : line}
        </span>
      ))}
  </pre>
);

interface EditorProps {
  label: string;
  /** What is being edited, as it was when the editor opened. */
  from?: Pick<MemoryItem, 'text' | 'sha256'>;
  save(edit: Pick<MemoryItem, 'text' | 'sha256'>): Promise<unknown>;
  reload(): Promise<void>;
  onClose(): void;
}

/** It closes only once the daemon has saved the text. */
export function Editor({ label, from = { text: '', sha256: '' }, save, reload, onClose }: EditorProps): ReactElement {
  const [edit, setEdit] = useState({ text: from.text, sha256: from.sha256 });
  const { run, isBusy, error } = useAttempt(reload);
  return (
    <form
      className="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        void run(() => save(edit).then(reload).then(onClose));
      }}
    >
      <TextArea
        label={label}
        value={edit.text}
        required
        autoFocus
        onChange={({ target }) => setEdit({ ...edit, text: target.value })}
      />
      <Notice tone="danger">{error}</Notice>
      <div className="cluster even">
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" look="primary" disabled={isBusy}>
          Save
        </Button>
      </div>
    </form>
  );
}
