<script setup lang="ts">
import { ChevronRight, FileText, Folder } from '@lucide/vue';
import type { FolderEntry, Params } from '@core/contract/calls';
import { usePreferences } from '../stores/preferences';
import ModalDialog from '../ui/ModalDialog.vue';
import { browseFiles } from './file-browser';

const { request } = defineProps<{ request: Params<'pickFile'> }>();
const emit = defineEmits<{ answer: [file?: string] }>();
const browser = browseFiles(request, usePreferences().folder);
const verb = request.purpose === 'open' ? 'Open' : 'Save';

async function submit(): Promise<void> {
  const file = await browser.submit();
  if (file) emit('answer', file);
}

async function choose({ name, isFolder }: FolderEntry): Promise<void> {
  if (isFolder) return void (browser.folder += `/${name}`);
  browser.name = name;
  if (request.purpose === 'open') await submit();
}
</script>

<template>
  <ModalDialog :title="verb === 'Open' ? 'Open' : 'Save as'" :width="560" @submit="submit">
    <nav aria-label="Folder">
      <template v-for="({ name, folder }, index) in browser.crumbs" :key="folder">
        <ChevronRight v-if="index > 0" :size="14" class="muted" />
        <button type="button" class="row" :title="folder" @click="browser.folder = folder">
          <Folder v-if="index === 0" :size="15" class="muted" /> {{ name }}
        </button>
      </template>
    </nav>
    <div class="card entries">
      <button
        v-for="entry in browser.entries"
        :key="entry.name"
        type="button"
        class="row"
        @click="choose(entry)"
      >
        <component :is="entry.isFolder ? Folder : FileText" :size="15" class="muted" />
        <span class="truncate">{{ entry.name }}</span>
      </button>
      <p v-if="browser.entries.length === 0" class="empty-state">
        No .{{ request.extensions[0] }} files in this folder.
      </p>
    </div>
    <input
      v-model.trim="browser.name"
      class="field"
      data-focus
      spellcheck="false"
      aria-label="File name"
      placeholder="File name"
    />
    <p v-if="browser.fault || browser.isReplacing" class="field-error" role="alert">
      {{ browser.fault || 'A file of that name is already there.' }}
    </p>
    <template #buttons>
      <button type="button" class="button" @click="emit('answer')">Cancel</button>
      <button class="button primary" :disabled="!browser.name">
        {{ browser.isReplacing ? 'Replace' : verb }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
nav {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  margin-bottom: -6px;
}

.entries {
  display: flex;
  flex-direction: column;
  height: min(280px, 36vh);
  padding: 4px;
  overflow-y: auto;
}

.row {
  flex: none;
  gap: 8px;
}
</style>
