export const about = 'Slots told apart only by time';
export const pages = {
  '/': "<title>T</title><ul id=l><li><span>09:00</span> <button>Book</button><li><span>09:30</span> <button>Book</button></ul><script>l.onclick=e=>report('booked',e.target.parentNode.firstChild.textContent);onCue(()=>l.querySelectorAll('span').forEach((s,i)=>s.textContent=['14:00','14:30'][i]))</script>",
};
export const steps = [
  { do: 'remember', as: 'r', name: 'Book', after: '09:30' },
  { do: 'cue' },
  { do: 'see', text: '14:30' },
  { do: 'click', ref: 'r', mustFail: true },
];
export const expect = {};
