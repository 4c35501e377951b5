// Ten jobs on three apps. Each has six sets of values: for the first and the second visit of three repeats.
// `say` is what the agent is told, and `want` changes the app's data as the job should.
import { change, lists, sqlite } from '../workflows/jobs/data.mjs';

const also = (clause, value) => (value === undefined ? '' : ` ${clause} "${value}".`);

/** What these jobs change, beyond the lists that the everyday jobs compare. */
export const moreData = {
  redmine: ({ dir }) =>
    lists((sql) => sqlite(`${dir}/redmine.sqlite3`, sql), {
      versions: "select name, coalesce(description, '') as description, effective_date as due from versions",
    }),
};

export const JOBS = [
  {
    app: 'redmine',
    say: (subject, assignee, priority, description) =>
      `In the project Operations, file a Bug "${subject}", assigned to ${assignee}, with priority ${priority}.${also('Its description is', description)}`,
    sets: [
      ['Oil the door', 'Ben Okafor', 'High'],
      ['Paint the hall', 'Ana Silva', 'Urgent', 'The north wall is peeling.'],
      ['Count the chairs', 'Ana Silva', 'Low'],
      ['Clés & badges à refaire', 'Chloé Müller', 'High', 'Les anciennes ne marchent plus.'],
      ['Water the plants', 'Chloé Müller', 'Urgent'],
      ['Fix the lift', 'Ben Okafor', 'Immediate', 'It stops between floors.'],
    ],
    want: ({ issues }, subject, assignee, priority, description = '') =>
      issues.push({
        ...issues.find((each) => each.subject === 'Renew printer'),
        subject,
        assignee,
        priority,
        description,
      }),
  },
  {
    app: 'redmine',
    say: (subject, hours, activity, comment) =>
      `Log ${hours} hours of ${activity} on the issue "${subject}", with the comment "${comment}".`,
    sets: [
      ['Label router', 2.75, 'Design', 'Traced the cables'],
      ['Move phone', 1.5, 'Development', 'Packed it'],
      ['Move desk', 3, 'Development', 'Carried it upstairs'],
      ['Audit badge', 8, 'Design', 'Checked each one'],
      ['Label laptop', 0.5, 'Design', 'Printed the stickers'],
      ['Order server', 4, 'Development', 'Compared three offers'],
    ],
    want: ({ times }, subject, hours, activity, comment) => times.push({ subject, hours, comment, activity }),
  },
  {
    app: 'redmine',
    say: (subject, status, notes) => `Set the issue "${subject}" to ${status}, with the note "${notes}"`,
    sets: [
      ['Order laptop', 'In Progress', 'Asked for a quote.'],
      ['Renew badge', 'Resolved', 'The new one has come.'],
      ['Label desk', 'Resolved', 'All twelve are labelled.'],
      ['Move server', 'Feedback', 'Which rack should it go in?'],
      ['Replace router', 'Feedback', 'Is the old one to be kept?'],
      ['Label projector', 'In Progress', 'Begun this morning.'],
    ],
    want(data, subject, status, notes) {
      change(data.issues, { subject }, { status });
      data.notes.push({ subject, notes });
    },
  },
  {
    app: 'redmine',
    say: (name, due, description) =>
      `In the project Operations, create the version "${name}", due ${due}.${also('Its description is', description)}`,
    sets: [
      ['Spring refit', '2031-03-31'],
      ['Summer move', '2031-07-15', 'Second floor only'],
      ['Year-end audit', '2031-12-01'],
      ['Winter checks', '2032-01-20'],
      ['Phase two', '2031-09-30', 'After the pilot'],
      ['Phase three', '2032-02-28'],
    ],
    want: ({ versions }, name, due, description = '') => versions.push({ name, description, due }),
  },
  {
    app: 'django',
    say: (name, email) => `Add the customer ${name}, ${email}.`,
    sets: [
      ['Gil Novak', 'gil@example.test'],
      ['Hana Sato', 'hana@example.test'],
      ['Ivo Lind', 'ivo@example.test'],
      ['Zoë Brontë & Søn', 'zoe@example.test'],
      ['Jo March', 'jo@example.test'],
      ['Kofi Mensah', 'kofi@example.test'],
    ],
    want: ({ customers }, name, email) => customers.push({ name, email }),
  },
  {
    app: 'django',
    say: (sku, price, stock) =>
      `Set the price of the product ${sku} to ${price}${stock ? `, and its stock to ${stock}` : ''}.`,
    sets: [
      ['SKU-1064', '12.50'],
      ['SKU-1157', '1249.99', 31],
      ['SKU-1013', '7.25'],
      ['SKU-1102', '18.40'],
      ['SKU-1188', '3.10', 77],
      ['SKU-1041', '64.00'],
    ],
    want: ({ products }, sku, price, stock) =>
      change(products, { sku }, { price: Number(price), ...(stock && { stock }) }),
  },
  {
    app: 'django',
    say: (...numbers) => `Mark the orders ${numbers.join(' and ')} as shipped.`,
    sets: [
      ['ORD-5002', 'ORD-5004'],
      ['ORD-5001', 'ORD-5012', 'ORD-5023'],
      ['ORD-5007', 'ORD-5012'],
      ['ORD-5031', 'ORD-5036'],
      ['ORD-5001', 'ORD-5023'],
      ['ORD-5004', 'ORD-5007'],
    ],
    want({ orders }, ...numbers) {
      for (const number of numbers) change(orders, { number }, { status: 'shipped' });
    },
  },
  {
    app: 'gitea',
    say: (title, body, label) =>
      `In tester/demo, open the issue "${title}" with the text "${body}" and the label ${label}.`,
    sets: [
      ['Crash on save', 'It happens twice a day.', 'bug'],
      ['Offer a dark print view', 'Toner is dear.', 'enhancement'],
      ['Port the installer', 'It only runs on one system.', 'help wanted'],
      ['Clé expirée & accès refusé', 'Vu à Besançon.', 'bug'],
      ['Which port is the default?', 'The manual gives two.', 'question'],
      ['Tidy the footer', 'It is crowded.', 'enhancement'],
    ],
    want({ issues, labelled }, title, body, label) {
      issues.push({ title, body, is_closed: 0, milestone_id: 0 });
      labelled.push({ title, label });
    },
  },
  {
    app: 'gitea',
    say: (title, content) => `In tester/demo, comment "${content}" on the issue "${title}".`,
    sets: [
      ['Untested invoice', 'I can take this one.'],
      ['Broken login', 'Is this still so?'],
      ['Slow upload', 'Seen again today.'],
      ['Noisy calendar', 'Half of it is done.'],
      ['Noisy report', 'Who saw this first?'],
      ['Missing sidebar', 'It is back for me.'],
    ],
    want: ({ comments }, title, content) => comments.push({ title, content }),
  },
  {
    app: 'gitea',
    say: (title, due, description) =>
      `In tester/demo, create the milestone "${title}", due ${due}.${also('Its description is', description)}`,
    sets: [
      ['First preview', '2031-04-01'],
      ['Public beta', '2031-06-15', 'Open to all who ask'],
      ['Docs sprint', '2031-05-05'],
      ['Long-term support', '2032-01-31', 'Fixes only'],
      ['Mobile layout', '2031-08-20'],
      ['Clean-up', '2031-10-10'],
    ],
    want: ({ milestones }, title, due, description = '') => milestones.push({ title, description, due }),
  },
];
