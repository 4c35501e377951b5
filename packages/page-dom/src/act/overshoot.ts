const OVERSHOOT_PX = 6;
const LEAST_WAY_PX = 12;

/**
 * How far a drag goes before it turns back to its end, as a share of the way. A sortable list gives way only once the
 * pointer has crossed an item's middle, which is where a drag ends.
 */
export const overshootOf = (distance: number): number => 1 + OVERSHOOT_PX / Math.max(distance, LEAST_WAY_PX);
