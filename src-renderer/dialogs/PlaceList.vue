<script setup lang="ts">
import { FileText } from '@lucide/vue';
import { folderOf, nameOf } from '@core/contract/file-id';
import { useDocuments } from '../stores/documents';

const emit = defineEmits<{ choose: [file: string] }>();
const documents = useDocuments();
</script>

<template>
  <section v-if="documents.places.recent.length > 0">
    <h2 class="section-title">Recent</h2>
    <div class="card recent">
      <button
        v-for="file in documents.places.recent"
        :key="file"
        class="row"
        :title="file"
        @click="emit('choose', file)"
      >
        <FileText :size="15" class="muted" />
        <span class="name truncate">{{ nameOf(file) }}</span>
        <span class="muted truncate spacer">{{ folderOf(file) }}</span>
      </button>
    </div>
  </section>
  <section>
    <h2 class="section-title">Examples</h2>
    <div class="examples">
      <button
        v-for="{ file, title, summary } in documents.places.examples"
        :key="file"
        class="card example"
        @click="emit('choose', file)"
      >
        <span class="name">{{ title }}</span>
        <span class="muted">{{ summary }}</span>
      </button>
    </div>
  </section>
</template>

<style scoped>
.section-title {
  padding: 0 0 8px;
}

.recent {
  display: flex;
  flex-direction: column;
  padding: 4px;
}

.row {
  gap: 8px;
  height: 30px;
}

.name {
  font-weight: 600;
}

.examples {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  gap: 10px;
}

.example {
  display: flex;
  flex-direction: column;
  gap: 4px;
  padding: 12px 14px;
  text-align: left;
}

.example:hover {
  border-color: var(--accent);
}
</style>
