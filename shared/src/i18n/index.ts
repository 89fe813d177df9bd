export { useIntl, type IntlShape } from 'react-intl';
export * from './bundle';
export * from './catalogue';
export * from './money';
export * from './text';
