import { type CdpConnection, command } from './connection.js';

/**
 * A tab to begin on: the one that was used last, or else a blank one. With `isApart` it is in a new browser context,
 * which goes when the connection does.
 */
export async function firstPageOf(
  connection: CdpConnection,
  isApart: boolean,
): Promise<{ targetId: string; browserContextId: string | undefined }> {
  const made = isApart
    ? await command(connection, 'Target.createBrowserContext', { disposeOnDetach: true })
    : undefined;
  const { browserContextId } = made ?? {};
  const { browserContextIds: others } = await command(connection, 'Target.getBrowserContexts');
  const { targetInfos } = await command(connection, 'Target.getTargets');
  const open = targetInfos.find(
    (target) => !made && target.type === 'page' && !target.subtype && !others.includes(target.browserContextId ?? ''),
  );
  const { targetId } =
    open ?? (await command(connection, 'Target.createTarget', { url: 'about:blank', browserContextId }));
  return { targetId, browserContextId };
}
