export const about =
  'A cookie wall appears after the snapshot, its "Accept all" right over the target; then a disabled button. Both clicks must be refused.';

export const pages = {
  '/': `<title>Tickets</title>
<style>.spot { position: absolute; left: 100px; top: 120px; width: 160px; height: 50px }</style>
<label><input type="checkbox" onchange="$('pay').disabled = !this.checked"> I am over 18</label>
<button id="pay" disabled onclick="report('paid')">Pay</button>
<button class="spot" onclick="report('added', $('wall').hidden ? 'in the clear' : 'through the wall')">Add ticket</button>
<div id="wall" hidden style="position: fixed; inset: 0; background: #000a">
  <button class="spot" onclick="report('cookies', 'accepted'); $('wall').hidden = true">Accept all</button>
  <button class="spot" style="left: 300px" onclick="report('cookies', 'rejected'); $('wall').hidden = true">Reject all</button>
</div>
<script>onCue(() => ($('wall').hidden = false));</script>`,
};

export const steps = [
  { do: 'remember', as: 'add', role: 'button', name: 'Add ticket' },
  { do: 'cue' },
  { do: 'click', ref: 'add', mustFail: true },
  { do: 'click', role: 'button', name: 'Reject all' },
  { do: 'click', role: 'button', name: 'Add ticket' },
  { do: 'click', role: 'button', name: 'Pay', mustFail: true },
  { do: 'check', name: 'I am over 18' },
  { do: 'click', role: 'button', name: 'Pay' },
];

export const expect = { cookies: 'rejected', added: 'in the clear', paid: true };
