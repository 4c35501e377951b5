/** With this set, `sitelore mcp` joins that run and nothing else. */
export const RUN_VARIABLE = 'SITELORE_RUN';
export const RUN_ID_PREFIX = 'run-';

export interface RunPass {
  port: number;
  id: string;
  token: string;
}

export const formatRunPass = ({ port, id, token }: RunPass): string => `${port}.${id}.${token}`;

export function parseRunPass(text: string): RunPass | undefined {
  const [, port, id, token] = /^(\d{1,5})\.([\w-]{1,64})\.(\w{1,128})$/.exec(text) ?? [];
  return id && token && Number(port) < 65_536 ? { port: Number(port), id, token } : undefined;
}
