import * as z from 'zod';

export const APPROVAL_LIFETIME_MS = 5 * 60 * 1000;

export const approvalSchema = z.object({ binding: z.string().min(1), approvedAt: z.number() });
export type Approval = z.output<typeof approvalSchema>;

/** A clock that was set back must not lengthen an approval's life. */
const isLive = ({ approvedAt }: Approval, now: number): boolean =>
  now >= approvedAt && now - approvedAt < APPROVAL_LIFETIME_MS;

/** Adds a one-off approval. `binding` stands for all that the person agreed to: target, values and arguments. */
export const approve = (approvals: readonly Approval[], binding: string, now: number): Approval[] => [
  ...approvals.filter((approval) => isLive(approval, now) && approval.binding !== binding),
  approvalSchema.parse({ binding, approvedAt: now }),
];

/** Uses up the approval for a binding computed just before acting. Act only on `approved`, and keep `remaining`. */
export function redeem(
  approvals: readonly Approval[],
  binding: string,
  now: number,
): { outcome: 'approved' | 'expired' | 'unmatched'; remaining: Approval[] } {
  const match = approvals.find((approval) => approval.binding === binding);
  return {
    outcome: !match ? 'unmatched' : isLive(match, now) ? 'approved' : 'expired',
    remaining: approvals.filter((approval) => approval.binding !== binding && isLive(approval, now)),
  };
}
