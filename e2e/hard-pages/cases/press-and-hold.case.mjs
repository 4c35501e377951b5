export const about = 'A button acts only once the pointer has been held down on it for 1.2 s.';

export const pages = {
  '/': `<title>Alarm</title>
<button id="arm">Hold to arm</button>
<script>
  let timer;
  $('arm').onpointerdown = () => (timer = setTimeout(report, 1200, 'armed'));
  $('arm').onpointerup = $('arm').onpointerleave = () => clearTimeout(timer);
</script>`,
};

export const steps = [{ do: 'click', role: 'button', name: 'Hold to arm', delay: 1500 }];

export const expect = { armed: true };
