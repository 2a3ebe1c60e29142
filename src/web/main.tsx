import './styles/tokens.css';
import './styles/base.css';
import { lazy, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Route, Switch } from 'wouter';
import { Loading } from './controls/Loading.tsx';
import { HomePage } from './pages/HomePage.tsx';
import { LobbyPage } from './pages/LobbyPage.tsx';
import { Notice } from './pages/Page.tsx';
import { ReplayPage } from './pages/ReplayPage.tsx';
import { SetupPage } from './pages/SetupPage.tsx';
import { TablePage } from './pages/TablePage.tsx';

const DecksRoute = lazy(() => import('./decks/DecksRoute.tsx'));
const GalleryPage = lazy(() => import('./pages/GalleryPage.tsx'));
const LabRoute = lazy(() => import('./lab/LabRoute.tsx'));
const LimitedRoute = lazy(() => import('./limited/LimitedRoute.tsx'));
const SetsRoute = lazy(() => import('./sets/SetsRoute.tsx'));
const StudioPage = lazy(() => import('./studio/StudioPage.tsx'));

const root = document.getElementById('root');
if (root !== null) {
  createRoot(root).render(
    <StrictMode>
      <Loading>
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/lobby" component={LobbyPage} />
          <Route path="/new" component={SetupPage} />
          <Route path="/cards" component={GalleryPage} />
          <Route path="/sets/:id?/:part?">{({ id, part }) => <SetsRoute id={id} part={part} />}</Route>
          <Route path="/studio" component={StudioPage} />
          <Route path="/decks/:id?">{({ id }) => <DecksRoute id={id} />}</Route>
          <Route path="/limited/:id?">{({ id }) => <LimitedRoute id={id} />}</Route>
          <Route path="/lab/:id?/:game?">{({ id, game }) => <LabRoute id={id} game={game} />}</Route>
          <Route path="/t/:id">{({ id }) => <TablePage key={id} id={id} />}</Route>
          <Route path="/replay/:id">
            {({ id }) => <ReplayPage key={id} source={`/api/replays/${encodeURIComponent(id)}`} />}
          </Route>
          <Route>
            <Notice title="Nothing here">There is no page at this address.</Notice>
          </Route>
        </Switch>
      </Loading>
    </StrictMode>,
  );
}
