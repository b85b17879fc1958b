<sheet><row r="1"><c r="A1" t="s"><v>0</v></c><c t="inlineStr"><is><t>b</t></is></c></row><row><c><v>1.5</v></c><c s="1"><f>A2</f><v>45000</v></c></row></sheet>
