<script setup lang="ts">
import { useModel } from '../stores/model';
import InstanceList from './InstanceList.vue';
import InstanceName from './InstanceName.vue';

const compiled = useModel();
</script>

<template>
  <h2 class="section-title">Instances</h2>
  <InstanceList
    v-slot="{ row, attributes }"
    role="tree"
    aria-label="Instances"
    pane="tree"
    :class="{ stale: compiled.isStale }"
    :row-height="26"
  >
    <div v-bind="attributes" class="row" role="treeitem"><InstanceName :row="row" /></div>
  </InstanceList>
</template>

<style scoped>
.row {
  display: grid;
  margin: 0 6px;
  padding-left: 6px;
}
</style>
