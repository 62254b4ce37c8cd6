<script setup lang="ts">
import { FilePlus, FolderOpen } from '@lucide/vue';
import { describeShortcut } from '../commands/shortcut';
import DraftList from '../dialogs/DraftList.vue';
import PlaceList from '../dialogs/PlaceList.vue';
import { useDocuments } from '../stores/documents';
import logo from './logo.svg';

const documents = useDocuments();
void documents.refreshPlaces();
</script>

<template>
  <main class="start">
    <div class="column">
      <div class="heading">
        <img :src="logo" alt="" width="48" height="48" />
        <div class="spacer">
          <h1>QRML Studio</h1>
          <p class="muted">Draw a system, and see which of its configurations fit together.</p>
        </div>
        <button class="button primary" @click="documents.create()">
          <FilePlus :size="15" /> New Model
        </button>
        <button class="button" @click="documents.browse()"><FolderOpen :size="15" /> Open…</button>
      </div>
      <section v-if="documents.places.drafts.length > 0">
        <h2 class="section-title">Work to recover</h2>
        <DraftList @choose="documents.recover" />
      </section>
      <PlaceList @choose="documents.open" />
      <p class="muted hint">
        Drop a .qrml file here to open it. {{ describeShortcut('Mod+K') }} lists every command.
      </p>
    </div>
  </main>
</template>

<style scoped>
.start {
  flex: 1;
  overflow-y: auto;
  background: var(--surface-sunken);
}

.column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  max-width: 840px;
  margin: 0 auto;
  padding: 10vh 24px 32px;
}

.heading {
  display: flex;
  align-items: center;
  gap: 8px;
  margin-bottom: 8px;
}

img {
  margin-right: 8px;
}

h1 {
  font-size: 22px;
  font-weight: 650;
  letter-spacing: -0.01em;
}

.heading .button {
  height: 34px;
}

.section-title {
  padding: 0 0 8px;
}

.hint {
  margin-top: 8px;
}
</style>
