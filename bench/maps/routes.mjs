// The shortest way by links from each site's front page to each question's page, written by a model.
// A step is the selector of something to click, or a field and what to search for.
const link = (href, within = '') => `${within} a[href="${href}"]`.trim();
const repo = link('/tester/demo', '.repo-owner-name-list');
const issues = [repo, link('/tester/demo/issues', '.overflow-menu-items')];
const account = '#navbar .dropdown:has(.user-menu)';
const handbook = link('/doku.php?id=team:handbook', '.page');
const tool = (action) => `#dokuwiki__pagetools a[href*="do=${action}"]`;
const siteTool = (action) => `#dokuwiki__sitetools > ul a[href*="do=${action}"]`;
const section = (href) => `a.biglink[href="${href}"]`;

export const ROUTES = {
  '/repo/create': [link('/repo/create', '#dashboard-repo-list h4')],
  '/tester/demo/issues': issues,
  '/tester/demo/issues/new': [...issues, link('/tester/demo/issues/new')],
  '/tester/demo/issues/2': [...issues, 'a.issue-title[href$="/issues/2"]'],
  '/tester/demo/labels': [...issues, link('/tester/demo/labels')],
  '/tester/demo/settings': [repo, link('/tester/demo/settings')],
  '/user/settings/keys': [account, link('/user/settings'), link('/user/settings/keys')],
  '/explore/repos?q=export': [link('/explore/repos'), ['input[name=q]', 'export']],
  '/notifications': [link('/notifications', '.navbar-right')],
  '/tester/demo/releases': [repo, link('/tester/demo/releases', '.overflow-menu-items')],

  '/doku.php?id=team:handbook': [handbook],
  '/doku.php?id=wiki:syntax': [link('/doku.php?id=wiki:syntax', '.page')],
  '/doku.php?do=search&q=release': [['#qsearch__in', 'release']],
  '/doku.php?do=recent': [siteTool('recent')],
  '/doku.php?do=index': [siteTool('index')],
  '/doku.php?do=login': ['#dokuwiki__usertools a[href*="do=login"]'],
  '/doku.php?id=team:handbook&do=revisions': [handbook, tool('revisions')],
  '/doku.php?id=team:handbook&do=edit': [handbook, tool('edit')],
  '/doku.php?id=team:handbook&do=backlink': [handbook, tool('backlink')],
  '/doku.php?do=media': [siteTool('media')],

  '/search.html?q=timeout': [['.related:has(+ .document) input[name=q]', 'timeout']],
  '/tutorial/index.html': [section('tutorial/index.html')],
  '/library/sqlite3.html': [section('library/index.html'), link('sqlite3.html')],
  '/reference/index.html': [section('reference/index.html')],
  '/glossary.html': [section('glossary.html')],
  '/whatsnew/3.11.html': [section('whatsnew/3.11.html')],
  '/py-modindex.html': [section('py-modindex.html')],
  '/c-api/index.html': [section('c-api/index.html')],
  '/faq/index.html': [section('faq/index.html')],
  '/bugs.html': [section('bugs.html')],
};
