// The lines that reports and database shells put under their rows.
const COUNTED = '(?:rows?|records?|items?|entries|results?|lines?|zeilen|datensätze|lignes|filas|registros)';
const SUMMED = '(?:(?:grand |sub-?)?totals?|sum|count|summe|gesamt|anzahl|totale|totaal|合計|合计)';
const FOOTER = new RegExp(
  `^(?:${[
    String.raw`${SUMMED}(?: ${COUNTED})?(?: ?[:：=] ?| )\p{Sc}?\d[\d.,]*(?: ?\p{Sc}| ${COUNTED})?`,
    String.raw`(?:(?:number of )?${COUNTED}|(?:row|record) count): ?\d[\d.,]*`,
    String.raw`\(?\d[\d.,]* ${COUNTED}(?:\(s\))?(?: (?:affected|selected|found|exported|returned|(?:in )?total))?\.?\)?`,
    String.raw`(?:report )?(?:generated|exported|printed)(?: on| at|:| by .{1,60}? on) .{0,12}\d.*`,
    String.raw`page \d+ of \d+`,
    '[-=* ]*end of (?:report|file|list|data)[-=*. ]*',
    '[-=_*]{3,}',
  ].join('|')})$`,
  'iu',
);

/** Any other note cannot be told from a value. */
export const readsAsFooter = (cell: string): boolean => cell.length <= 200 && FOOTER.test(cell);
