import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'tugline';
import { Rope } from 'tugline/rope';

const rope = new Rope({ from: [0, 0], to: [10, 0], links: 2 });

function App() {
  const [on, setOn] = useState(false);
  return (
    <form id="form">
      <pull-cord
        checked={on}
        onChange={(event) => setOn(event.target.checked)}
        cord="chain"
        disabled={false}
        elastic={on}
        form="form"
        length={120}
        name="lamp"
        pendant="ball"
        required
        sound
        theme
        value="lit"
      />
      <pull-cord id="locked" checked onChange={({ target }) => (target.checked = true)} />
      <button type="button" onClick={() => setOn(!on)}>
        Switch
      </button>
      <output>{`${on ? 'on' : 'off'}, ${rope.points.length}`}</output>
    </form>
  );
}

createRoot(document.querySelector('#app') as Element).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
