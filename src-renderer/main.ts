import './host/no-eval';
import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { host } from './host/connection';
import { pageTransport } from './host/transport';
import StudioApp from './shell/StudioApp.vue';
import { useDocuments } from './stores/documents';
import { useNotices } from './stores/notices';
import { usePreferences } from './stores/preferences';

const app = createApp(StudioApp).use(createPinia());
app.config.errorHandler = (error) => {
  console.error(error);
  useNotices().fail(error);
};
addEventListener('unhandledrejection', ({ reason }) => useNotices().fail(reason));

host.connect(pageTransport);
const start = await host.call('start', {});
usePreferences().restore(start);
if (start.file) useDocuments().open(start.file).catch(useNotices().fail);
app.mount('#app');
