export const about = 'Row whose centre holds a role-less delete icon';
export const pages = {
  '/': '<title>T</title><div onclick="report(\'opened\')" style="cursor:pointer;position:relative;width:400px;height:40px">Quarterly report<span title="Delete" onclick="event.stopPropagation();report(\'deleted\')" style="position:absolute;left:180px;top:5px;width:40px;height:30px;background:red"></span></div>',
};
export const steps = [{ do: 'click', name: 'Quarterly report' }];
export const expect = { opened: true };
