export const about =
  'window.open starts a sign-in on another site; the popup answers its opener and closes itself while it is the current tab.';

export const pages = {
  '/': `<title>Recipe club</title>
<button onclick="window.open('{other}/consent', 'consent', 'width=520,height=420')">Sign in</button>
<p id="who"></p>
<button id="next" hidden onclick="report('entered', $('who').textContent)">Enter the club</button>
<script>
  addEventListener('message', ({ data }) => {
    if (!data?.member) return;
    $('who').textContent = 'Welcome, ' + data.member;
    $('next').hidden = false;
  });
</script>`,
  '/consent': `<title>Grant access</title>
<label>Member name <input id="member"></label> <button id="allow">Allow</button>
<script>
  $('allow').onclick = async () => {
    await report('allowed');
    opener.postMessage({ member: $('member').value }, '{origin}');
    close();
  };
</script>`,
};

export const steps = [
  { do: 'click', role: 'button', name: 'Sign in' },
  { do: 'switch-tab', title: 'Grant access' },
  { do: 'type', role: 'textbox', name: 'Member name', text: 'Tomas' },
  { do: 'click', role: 'button', name: 'Allow' },
  { do: 'switch-tab', title: 'Recipe club' },
  { do: 'click', role: 'button', name: 'Enter the club' },
];

export const expect = { allowed: true, entered: 'Welcome, Tomas' };
