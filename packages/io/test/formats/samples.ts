import { strToU8, zipSync } from 'fflate';

/** The context that every sample holds. It has an object with no attribute, and an attribute with no object. */
export const GRID = {
  objects: ['p', 'q r', '丙'],
  attributes: ['a', 'b&c', 'd'],
  rows: [
    [1, 1, 0],
    [0, 0, 0],
    [0, 1, 0],
  ],
};

/** A workbook with the given sheets. A cell is a number, text, null, or `{ xml }` for the rest of its element. */
export function workbook(sheets, afterCells = '') {
  const rest = (cell) =>
    cell.xml ??
    (typeof cell === 'string' ? ` t="inlineStr"><is><t>${cell.replace('&', '&amp;')}</t></is>` : `><v>${cell}</v>`);
  const rowOf = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, at) => (cell === null ? '' : `<c r="${'ABCDEFG'[at]}${row + 1}"${rest(cell)}</c>`)).join('')}</row>`;
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const files = {
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${type}" Target="worksheets/s${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/s${at}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowOf).join('')}</sheetData>${afterCells}</worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])), {
    mtime: '2000-01-01',
  });
}

export const SAMPLES = {
  'plain.cxt': 'B\n\n3\n3\n\np\nq r\n丙\na\nb&c\nd\nXX.\n...\n.X.\n',
  'named, lower case.ctx': 'B\r\nFruit\r\n3\r\n3\r\n\r\np\r\nq r\r\n丙\r\na\r\nb&c\r\nd\r\nxX.\r\n...\r\n.x.',
  'a number for a title, no blank line.cxt': 'B\n3\n3\n3\np\nq r\n丙\na\nb&c\nd\nXX. \n...\n.X.\n\n',
  'no title line.cxt': 'B\n3\n3\n\np\nq r\n丙\na\nb&c\nd\nXX.\n...\n.X.\n',
  'crosses.csv': ',a,b&c,d\np,x,X,\nq r,,,\n丙,,×,\n',
  'set off from the edge.csv': ',,,,\n,,a,b&c,d\n,p,1,1,0\n,q r,0,0,0\n,丙,0,1,0\n',
  'galicia.slf': '[Lattice]\n3\n3\n[Objects]\np\nq r\n丙\n[Attributes]\na\nb&c\nd\n[relation]\n1 1 0 \n0 0 0\n0 1 0\n',
  'pairs.json': JSON.stringify({
    ...GRID,
    rows: undefined,
    incidence: [
      ['p', 'a'],
      ['丙', 'b&c'],
      ['p', 'b&c'],
    ],
  }),
  'conexp.cex': `<?xml version="1.0" encoding="UTF-8"?>
<ConceptualSystem><Contexts><Context Identifier="0" Type="Binary"><Attributes>
<Attribute Identifier="7"><Name>a</Name></Attribute><Attribute Identifier="0"><Name>b&amp;c</Name></Attribute>
<Attribute Identifier="1"><Name>d</Name></Attribute></Attributes><Objects>
<Object><Name>p</Name><Intent><HasAttribute AttributeIdentifier="0"/><HasAttribute AttributeIdentifier="7"/></Intent></Object>
<Object><Name>q r</Name><Intent/></Object>
<Object><Name>&#19993;</Name><Intent><HasAttribute AttributeIdentifier="0"/></Intent></Object>
</Objects></Context></Contexts></ConceptualSystem>`,
  'weka.arff': `% A comment
@RELATION r
@attribute name string
@attribute a {no, yes} % another
@attribute 'b&c' numeric
@attribute d {no,yes}
@data
p,yes,1,no
{0 'q r'}
"丙" no 1 no`,
  'keel.dat':
    '@relation r\n@attribute name{p,q r,丙}\n@attribute a integer[0,1]\n@attribute b&c real [0.0, 1.0]\n@attribute d{0,1}\n@inputs a, b&c\n@outputs d\n@data\np, 1, 1.0, 0\nq r, 0, 0.0, 0\n丙, 0, 1.0, 0\n',
  'page.md':
    '# Data\n\nSee below.\n\n| | **a** | b&amp;c | `d` |\n|:--|:-:|---|---|\n| p | x | $\\times$ | |\n| q r | | | |\n\n| *丙* | | X | |\n\nThe end.\n',
  'paper.tex': String.raw`\begin{table}\caption{Data & more}
\begin{tabular}{@{}l|*{3}{c}@{}} \toprule
\diagbox{$G$}{$M$} & \textbf{a} & b\&c & \multicolumn{1}{c}{$d$} \\ \cmidrule(lr){2-4}
$p$ & $\times$ & \texttimes & \\[2pt] % 50\% & more
% old & & & \\
q~r & & & \\ \hline
丙 & &
  \cellcolor{gray}$\times$ &
\end{tabular}\end{table}`,
  'book.xlsx': workbook({
    Empty: [],
    Data: [
      [],
      [null, 'Fruit'],
      [null, null, 'a', 'b&c', 'd'],
      [null, 'p', 'x', 'x'],
      [null, 'q r'],
      [null, '丙', null, 'x'],
    ],
  }),
};
