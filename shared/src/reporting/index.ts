export { ReportDialog, ReportDialog as default, type ReportDialogProps } from './report-dialog';
