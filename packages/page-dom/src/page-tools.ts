// The tools that a page registers through WebMCP.
import type { PageReply } from '@sitelore/protocol';
import { messageOf, type PageRequest } from '@sitelore/protocol/page';

interface PageTool {
  name: string;
  description?: string;
  inputSchema?: unknown;
  window?: Window;
}
interface ModelContext {
  getTools(): Promise<PageTool[]>;
  executeTool(tool: PageTool, input: unknown, options: { signal: AbortSignal }): Promise<unknown>;
}
type Outcome = PageReply<'pageToolOutcome'>['outcome'];

const MAX_TOOLS = 50;
const MAX_CHARS = 40_000;
const MOMENT_MS = 500;

/** Through the prototype, since an element with this name would show as a property of the document. */
const modelContext = (): ModelContext | undefined => Reflect.get(Document.prototype, 'modelContext', document);
const asText = (value: unknown): string =>
  (typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).slice(0, MAX_CHARS);
const declarationOf = ({ description, inputSchema }: PageTool): string => asText([description, inputSchema]);

/** A frame's tools would act on another site than the one that the person is asked about. */
const ownTools = async (): Promise<PageTool[]> =>
  (
    (await modelContext()
      ?.getTools()
      .catch(() => [])) ?? []
  ).filter((tool) => !tool.window || tool.window === window);

export class PageTools {
  private running: { outcome: Promise<Outcome>; lifetime: AbortController } | undefined;

  async list(): Promise<PageReply<'pageTools'>> {
    const tools = (await ownTools()).slice(0, MAX_TOOLS).map((tool) => ({
      name: tool.name,
      description: asText(tool.description),
      schema: asText(tool.inputSchema),
      declared: declarationOf(tool),
    }));
    return { url: location.href, tools };
  }

  async begin({ name, declared, json }: PageRequest<'callPageTool'>): Promise<PageReply<'callPageTool'>> {
    const tool = (await ownTools()).find((each) => each.name === name && declarationOf(each) === declared);
    const context = modelContext();
    if (!tool || !context) return { begun: false };
    const lifetime = new AbortController();
    const outcome = context.executeTool(tool, JSON.parse(json), { signal: lifetime.signal }).then(
      (result) => ({ threw: false, text: asText(result) }),
      (error) => ({ threw: true, text: asText(messageOf(error)) }),
    );
    this.running = { outcome, lifetime };
    return { begun: true };
  }

  async outcome(abandon: boolean): Promise<PageReply<'pageToolOutcome'>> {
    if (abandon) this.running?.lifetime.abort();
    const moment = new Promise<undefined>((resolve) => setTimeout(resolve, MOMENT_MS));
    return { outcome: await Promise.race([this.running?.outcome, moment]) };
  }
}
