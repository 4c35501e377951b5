// Jobs on Gitea and DokuWiki, in the shape of those in upgrades.mjs. `valuesFor` gives the values of the nth run.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { giteaApi, LOGIN } from '../support/apps.mjs';

async function signIn(agent, url, user, password) {
  await agent.open(url);
  await agent.type(user, LOGIN.user);
  await agent.type(password, LOGIN.password, { submit: true });
}

const fileIssue = async (agent, { title, body }) => {
  await agent.type('textbox "Title"', title);
  await agent.type('textbox "Leave a comment"', body);
  await agent.click('button "Create Issue"');
};

export const gitea = {
  prepare: (agent, { origin }) => signIn(agent, `${origin}/user/login`, '#user_name', '#password'),
  async state(app) {
    const issues = await giteaApi(app, 'repos/tester/demo/issues?limit=50');
    const comments = await giteaApi(app, 'repos/tester/demo/issues/comments?limit=50');
    return issues.toReversed().map(({ number, title, body, labels }) => ({
      title,
      body,
      labels: labels.map(({ name }) => name),
      comments: comments.filter(({ issue_url }) => issue_url.endsWith(`/${number}`)).map((comment) => comment.body),
    }));
  },
  jobs: {
    'new-issue': {
      start: '/tester/demo/issues/new',
      valuesFor: (run) => ({ title: `Crash ${run} on save`, body: `Seen ${run} times.` }),
      record: fileIssue,
      after: (was, values) => [...was, { ...values, labels: [], comments: [] }],
    },
    'issue-with-comment': {
      start: '/tester/demo/issues/new',
      valuesFor: (run) => ({
        title: `Slow page ${run}`,
        body: `It takes ${run} s.`,
        comment: `Confirmed on machine ${run}.`,
      }),
      async record(agent, values) {
        await agent.select('combobox "Labels"', 'bug');
        await fileIssue(agent, values);
        await agent.type('textbox "Leave a comment"', values.comment);
        await agent.click('button "Comment"');
      },
      after: (was, { title, body, comment }) => [...was, { title, body, labels: ['bug'], comments: [comment] }],
    },
  },
};

const HEADER = '^ Week ^ Person ^';
const handbookOf = ({ dir }) => join(dir, 'data/pages/team/handbook.txt');

export const dokuwiki = {
  prepare: (agent, { origin }) => signIn(agent, `${origin}/doku.php?id=start&do=login`, '[name=u]', '[name=p]'),
  state: (app) => readFileSync(handbookOf(app), 'utf8').trim(),
  /** As if someone else had saved the page. */
  editElsewhere: (app) =>
    writeFileSync(handbookOf(app), readFileSync(handbookOf(app), 'utf8').replace('Tuesday', 'Thursday')),
  jobs: {
    'add-row': {
      start: '/doku.php?id=team:handbook',
      valuesFor: (run) => ({ person: `Person ${run}` }),
      async record(agent, { person }) {
        await agent.click('#dokuwiki__pagetools li.edit a');
        await agent.type('#wiki__text', `${HEADER}\n| Next | ${person} |`, { replace: HEADER });
        await agent.click('button "Save"');
      },
      after: (was, { person }) => was.replace(HEADER, `${HEADER}\n| Next | ${person} |`),
    },
  },
};

/** Does a job once with the values of run 0, and has it approved. */
export async function learn(agent, reviewer, site, app, name) {
  const { start, record, valuesFor } = site.jobs[name];
  await agent.open(app.origin + start);
  await record(agent, valuesFor(0));
  return reviewer.approve(await agent.propose(name, valuesFor(0)));
}
