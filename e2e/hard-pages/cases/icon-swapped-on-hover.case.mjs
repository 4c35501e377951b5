export const about =
  'An icon takes its size from a picture, and swaps it on hover for one that has not loaded yet, so it collapses under the pointer. ' +
  'The click must arrive, or the tool must say that it did not.';

const picture =
  (delay) =>
  ({ res }) =>
    void setTimeout(
      () =>
        res
          .writeHead(200, { 'content-type': 'image/svg+xml' })
          .end('<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><circle cx="12" cy="12" r="10"/></svg>'),
      delay,
    );

export const pages = {
  '/': `<title>Posts</title>
<style>#pin { content: url(/rest.svg); cursor: pointer } #pin:hover { content: url(/lit.svg) }</style>
<p>Harvest notes <span id="pin" title="Pin" onclick="report('pinned')"></span></p>`,
  '/rest.svg': picture(0),
  '/lit.svg': picture(400),
};

export const steps = [{ do: 'click', name: 'Pin', retryWith: {} }];

export const expect = { pinned: true };
