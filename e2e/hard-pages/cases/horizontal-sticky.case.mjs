export const about = 'Wide table with sticky first and last columns';
export const pages = {
  '/': '<title>T</title><div style="width:600px;overflow:auto" id=s><div style="display:flex;width:2400px"><div style="position:sticky;left:0;flex:0 0 200px;background:#eee">Name</div><div style="flex:0 0 900px"></div><button onclick="report(\'hit\')">Edit June</button><div style="flex:1"></div><div style="position:sticky;right:0;flex:0 0 150px;background:#eee">Total</div></div></div>',
};
export const steps = [{ do: 'click', name: 'Edit June' }];
export const expect = { hit: true };
