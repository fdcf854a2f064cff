<script>
export default { data: () => ({ on: false }) };
</script>

<template>
  <pull-cord :checked="on" length="120" elastic @change="on = $event.target.checked" />
  <output>{{ on ? 'on' : 'off' }}</output>
</template>
