import type { Link } from '../survey.js';

export interface Sighting extends Link {
  /** The distance of the nearest page that has this link. */
  from: number;
  /** It leads to the path of the page on which it was first seen, as a list's filters do. */
  staysOnPath: boolean;
}

/** One kind of page, with the links that lead to pages of that kind. */
export interface Kind {
  template: string;
  links: Sighting[];
  /** The plainest of its addresses. */
  sample: string;
  /** That address is known to show something. Otherwise the kind is only listed. */
  shows: boolean;
}
