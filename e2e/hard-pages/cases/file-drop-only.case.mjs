export const about = 'An area takes files by drop alone: it has no file input, and a click opens no chooser.';

export const pages = {
  '/': `<title>Inbox</title>
<div id="area" role="region" aria-label="Drop area" style="border: 2px dashed; padding: 60px">Let go of a file here</div>
<script>
  $('area').ondragover = (event) => event.preventDefault();
  $('area').ondrop = async (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer.files) report(file.name, await file.text());
  };
</script>`,
};

export const steps = [{ do: 'drop', selector: '#area', files: { 'minutes.txt': 'Agreed.' } }];

export const expect = { 'minutes.txt': 'Agreed.' };
