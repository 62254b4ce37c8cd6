<template>
  <div class="empty-state" />
</template>
