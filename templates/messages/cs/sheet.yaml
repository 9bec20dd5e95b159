name: Jméno
id: ID
due: Termín
points: Body
digits: Výsledky uvádějte přesně, nebo desetinným číslem alespoň na dvě platné číslice, není-li v dané části uvedeno jinak.
work_how: Každou odpověď napište za její název, jako číslo nebo vzorec. Postup pište na samostatné řádky.
work_forms: Vektor pište jako (1; 2), matici po řádcích jako [1 2; 3 4] a rozhodnutí jeho názvem, případně slovem „nerozhodně“.
work_name: Název <<name>> označuje <<meaning>>.
work_figure: Obrázek nakreslete do zadání.
work_words: Odpovězte slovy.
