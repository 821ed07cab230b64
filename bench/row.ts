export interface Row {
  job: string;
  figure: string;
  baseline?: string;
  ratio?: string;
  /** Shows that the work was done, and done alike from run to run. */
  checksum?: string;
}
