<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '../shell/verdict-summary';
import { useBrowsing } from './browsing';
import { type Difference, differences } from './differences';
import { useFront } from './front';

const browsing = useBrowsing();
const front = useFront();

const ids = computed(() =>
  [...new Set([browsing.held, front.picked])].filter((id) => id !== undefined),
);
const rows = computed<Difference[]>(() => {
  const [from, to] = ids.value;
  if (to === undefined) return browsing.dimensions.map((dimension) => ({ dimension }));
  return differences(browsing.dimensions, from!, to);
});
const differing = computed(() => rows.value.filter(({ dimension }) => !dimension.goal).length);
const openNeeds = computed(() => ids.value.map((id) => browsing.points[id]!.openNeeds));
</script>

<template>
  <p v-if="ids.length === 0" class="empty-state">Pick a point, then Shift-click another.</p>
  <div v-else class="comparison">
    <p v-if="browsing.held === undefined" class="muted">
      <button class="link" @click="browsing.hold()">Hold this point</button> to compare others with
      it.
    </p>
    <p v-else class="muted">
      {{
        ids.length === 1
          ? 'Now pick another point.'
          : `${counted(differing, 'difference')} in choices.`
      }}
      <button class="link" @click="browsing.held = undefined">Release</button>
    </p>
    <table aria-label="Comparison">
      <thead>
        <tr>
          <td />
          <th v-for="id in ids" :key="id" :class="id === browsing.held ? 'held' : 'picked'">
            {{ id === browsing.held ? 'Held' : 'Picked' }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ dimension, change } in rows" :key="dimension.key">
          <th scope="row">{{ dimension.title }}</th>
          <td v-for="(id, at) in ids" :key="id">
            {{ dimension.texts[id] }}
            <small v-if="change && at === 1" :class="change.isBetter ? 'better' : 'worse'">
              {{ change.text }} {{ change.isBetter ? 'better' : 'worse' }}
            </small>
          </td>
        </tr>
        <tr v-if="openNeeds.some((count) => count !== '0')">
          <th scope="row">unserved needs</th>
          <td v-for="(count, at) in openNeeds" :key="at">{{ count }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.comparison {
  flex: 1;
  min-height: 0;
  padding: 0 14px 8px;
  overflow: auto;
  font-size: var(--text-small);
  font-variant-numeric: tabular-nums;
  user-select: text;
}

table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 3px 10px 3px 0;
  border-bottom: 1px solid var(--hover);
  text-align: left;
  vertical-align: top;
}

th[scope='row'] {
  color: var(--text-muted);
  font-weight: inherit;
}

small {
  display: inline-block;
  font-size: 11px;
}

.link {
  color: var(--accent);
}

.link:hover {
  text-decoration: underline;
}

.held {
  color: var(--budget);
}

.picked,
.better {
  color: var(--ok);
}

.worse {
  color: var(--danger);
}
</style>
