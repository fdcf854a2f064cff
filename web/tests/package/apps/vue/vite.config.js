import vue from '@vitejs/plugin-vue';

// As Vite's own template has it, with nothing for Tugline.
export default { plugins: [vue()] };
