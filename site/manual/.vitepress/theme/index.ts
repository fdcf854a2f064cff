import 'tugline';
import type { Theme } from 'vitepress';
import Base from 'vitepress/theme-without-fonts';
import { h, type VNode } from 'vue';
import './style.css';

const cord = (): VNode =>
  h('pull-cord', { theme: true, length: 44, cord: 'chain', pendant: 'ball', class: 'theme' });

export default {
  extends: Base,
  Layout: () => h(Base.Layout, null, { 'nav-bar-content-after': cord }),
} satisfies Theme;
