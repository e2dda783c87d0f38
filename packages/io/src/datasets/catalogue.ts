/** A data set of the UCI Machine Learning Repository. */
export interface DatasetEntry {
  readonly title: string;
  /** Its folder in a data directory and in the cache. */
  readonly folder: string;
  /** The SHA-256 sum of each file, by name. The table is the files one after the other. */
  readonly files: Readonly<Record<string, string>>;
  /** The folder of the files under /ml/machine-learning-databases/. */
  readonly remoteFolder: string;
  /** The archive of the files under /static/public/. */
  readonly archive: string;
  readonly format: string;
  /** The position of the class column, from 1. */
  readonly decision: number;
  readonly credit: string;
}

function credit(creators: string, doi: string): string {
  return `${creators}. UCI Machine Learning Repository, doi:10.24432/${doi}, CC BY 4.0.`;
}

const WINE_QUALITY = {
  folder: 'wine-quality',
  remoteFolder: 'wine-quality',
  archive: '186/wine+quality.zip',
  format: 'csv',
  decision: 12,
  credit: credit('P. Cortez, A. Cerdeira, F. Almeida, T. Matos and J. Reis', 'C56S3T'),
};

export const CATALOGUE: Readonly<Record<string, DatasetEntry>> = {
  libras: {
    title: 'Libras Movement',
    folder: 'libras',
    files: { 'movement_libras.data': '97ebdaa6a9b28ab4a2cdd84b14f19a95a7456a46137c362b65a0669eca3c3c4d' },
    remoteFolder: 'libras',
    archive: '181/libras+movement.zip',
    format: 'data',
    decision: 91,
    credit: credit('D. B. Dias, S. M. Peres and H. H. Bíscaro', 'C5GC82'),
  },
  vehicle: {
    title: 'Statlog Vehicle Silhouettes',
    folder: 'vehicle',
    files: {
      'xaa.dat': '091ec73ae54031aea8432d00caaef101a445eae13196039db9079b0eac13331d',
      'xab.dat': '3fbc55ac03592425521df18d59ba2ed7ddca626b22f84f5fc3253ebda6b82145',
      'xac.dat': '43536f3aadb2a285fa2ba6e13dacc7013c2298fbd728f011e88669bb44856b8d',
      'xad.dat': '371b0de9ba3564d8220d8ad17c5f2f886bafebd2c486de1b0273ceb0c24d3035',
      'xae.dat': '503f9c87feb46dfaab6e3c4275e121640a39c0b30b29f120e679ce8e3fbc7be2',
      'xaf.dat': '460e14ec4746a1464d7a03671e09310695c348d6831452cb53172734a6a70531',
      'xag.dat': 'c279f285c353beaa661168e68feeac726cd446f076f717662635267d89006601',
      'xah.dat': '467735394d1a058e15da81d51fd8e1147d425e7f53392ac6b8e730a34a02049e',
      'xai.dat': 'feba2f3aad6db050bc7acbd224cd4e0d32846865ab5cfc53cc59baea2e1ff484',
    },
    remoteFolder: 'statlog/vehicle',
    archive: '149/statlog+vehicle+silhouettes.zip',
    format: 'data',
    decision: 19,
    credit: `${credit('P. Mowforth and B. Shepherd', 'C5HG6N')} The data come from the Turing Institute, Glasgow.`,
  },
  'winequality-red': {
    ...WINE_QUALITY,
    title: 'Wine Quality (red)',
    files: { 'winequality-red.csv': '4a402cf041b025d4566d954c3b9ba8635a3a8a01e039005d97d6a710278cf05e' },
  },
  'winequality-white': {
    ...WINE_QUALITY,
    title: 'Wine Quality (white)',
    files: { 'winequality-white.csv': '76c3f809815c17c07212622f776311faeb31e87610d52c26d87d6e361b169836' },
  },
};
