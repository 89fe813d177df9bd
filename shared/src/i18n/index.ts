export { useIntl, type IntlShape } from 'react-intl';
export * from './bundle';
export * from './catalogue';
export * from './text';
export * from './money';
