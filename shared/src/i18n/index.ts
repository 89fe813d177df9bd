export { useIntl, type IntlShape } from 'react-intl';
export * from './bundle';
export * from './text';
export * from './money';
