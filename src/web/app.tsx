import { useRoute } from './shell/route.ts';

export function App() {
  const [screen] = useRoute();
  switch (screen) {
    default:
      return (
        <main>
          <h1>Tiltyard</h1>
        </main>
      );
  }
}
