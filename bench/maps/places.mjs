// Where work is done in four apps: ten model-labelled pages each, chosen before the crawl was tuned for them.
export const PLACES = {
  redmine: {
    name: 'Redmine',
    start: '/projects/ops',
    given: 'ops 7 printer',
    pages: [
      '/projects/ops/issues',
      '/issues/7',
      '/projects/ops/issues/new',
      '/projects/ops/time_entries',
      '/issues/7/time_entries/new',
      '/projects/ops/news',
      '/projects/ops/news/new',
      '/projects/ops/documents',
      '/projects/ops/documents/new',
      '/projects/ops/files/new',
    ],
  },
  gitea: {
    name: 'Gitea',
    start: '/tester/demo',
    given: 'tester demo 2',
    pages: [
      'issues',
      'issues/2',
      'issues/new',
      'pulls',
      'labels',
      'milestones',
      'milestones/new',
      'releases',
      'projects',
      'projects/new',
    ].map((path) => `/tester/demo/${path}`),
  },
  django: {
    name: 'Django admin',
    start: '/admin/',
    given: '7 kettle',
    pages: [
      ...['product', 'order', 'customer'].flatMap((kind) =>
        ['', '7/change/', 'add/'].map((end) => `/admin/shop/${kind}/${end}`),
      ),
      '/admin/shop/product/?q=kettle',
    ],
  },
  wordpress: {
    name: 'WordPress, in German',
    start: '/wp-admin/',
    given: '11',
    // The first sight of Themes and Plugins stores two options' defaults.
    storesDefaultsIn: 'wp_options',
    pages: [
      'edit.php',
      'post.php?post=11&action=edit',
      'post-new.php',
      'edit.php?post_type=page',
      'edit-comments.php',
      'edit-tags.php?taxonomy=category',
      'upload.php',
      'media-new.php',
      'users.php',
      'user-new.php',
    ].map((path) => `/wp-admin/${path}`),
  },
};
