// Thirty model-labelled questions, written before any crawl was tuned. `url` is the page that answers each.
export const QUESTIONS = {
  gitea: [
    { ask: 'Where do I create a repository?', url: '/repo/create' },
    { ask: 'Where do I see the issues of tester/demo?', url: '/tester/demo/issues' },
    { ask: 'Where do I open a new issue in tester/demo?', url: '/tester/demo/issues/new' },
    { ask: 'Where do I read issue 2 of tester/demo?', url: '/tester/demo/issues/2' },
    { ask: 'Where do I manage the labels of tester/demo?', url: '/tester/demo/labels' },
    { ask: 'Where do I rename tester/demo?', url: '/tester/demo/settings' },
    { ask: 'Where do I add an SSH key?', url: '/user/settings/keys' },
    { ask: 'Where do I search for repositories about "export"?', url: '/explore/repos?q=export' },
    { ask: 'Where do I read my notifications?', url: '/notifications' },
    { ask: 'Where do I see the releases of tester/demo?', url: '/tester/demo/releases' },
  ],
  dokuwiki: [
    { ask: 'Where do I read the team handbook?', url: '/doku.php?id=team:handbook' },
    { ask: 'Where do I look up the wiki syntax?', url: '/doku.php?id=wiki:syntax' },
    { ask: 'Where do I search the wiki for "release"?', url: '/doku.php?do=search&q=release' },
    { ask: 'Where do I see recent changes?', url: '/doku.php?do=recent' },
    { ask: 'Where do I see a list of all pages?', url: '/doku.php?do=index' },
    { ask: 'Where do I sign in?', url: '/doku.php?do=login' },
    { ask: 'Where do I see old revisions of the handbook?', url: '/doku.php?id=team:handbook&do=revisions' },
    { ask: 'Where do I see or edit the source of the handbook?', url: '/doku.php?id=team:handbook&do=edit' },
    { ask: 'Where do I see which pages link to the handbook?', url: '/doku.php?id=team:handbook&do=backlink' },
    { ask: 'Where do I manage images and other media?', url: '/doku.php?do=media' },
  ],
  'python-docs': [
    { ask: 'Where do I search the docs for "timeout"?', url: '/search.html?q=timeout' },
    { ask: 'Where do I start the tutorial?', url: '/tutorial/index.html' },
    { ask: 'Where do I read about the sqlite3 module?', url: '/library/sqlite3.html' },
    { ask: 'Where do I find the language reference?', url: '/reference/index.html' },
    { ask: 'Where do I look up a term in the glossary?', url: '/glossary.html' },
    { ask: 'Where do I see what is new in 3.11?', url: '/whatsnew/3.11.html' },
    { ask: 'Where do I find a list of all modules?', url: '/py-modindex.html' },
    { ask: 'Where do I find the C API?', url: '/c-api/index.html' },
    { ask: 'Where do I read the FAQs?', url: '/faq/index.html' },
    { ask: 'Where do I learn how to report a bug?', url: '/bugs.html' },
  ],
};

export const GIVEN = 'tester demo 2 export release timeout sqlite3 3.11 team:handbook';
