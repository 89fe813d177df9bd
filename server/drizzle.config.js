export default {
  dialect: 'postgresql',
  casing: 'snake_case',
  schema: './src/*/tables.ts',
  out: './migrations',
};
