line: přímka
parallel_lines: dvojice rovnoběžek
crossing_lines: dvojice různoběžek
parabola: parabola
circle: kružnice
ellipse: elipsa
hyperbola: hyperbola
point: jediný bod
empty: prázdná množina
everywhere: celý prostor
hyperplane: nadrovina
quadric: kvadrika
answer: Hranicí je <<shape>>.
answer_pair: Hranicí mezi rozhodnutími <<first>> a <<second>> je <<shape>>.
constant: Hraniční funkce nezávisí na příznacích.
linear: Hraniční funkce nemá kvadratické členy.
quadratic: Hraniční funkce obsahuje kvadratické členy.
matrix: 'Tvar určíme z matice $\mathbf{A}$ kvadratických členů:'
centre: Střed, v němž je gradient nulový, je <<centre>> a funkce v něm má hodnotu <<value>>.
because_parabola: Determinant je nulový a ve zbývajícím směru je funkce lineární, což odpovídá parabole.
because_one_direction: Determinant je nulový a funkce se mění jen v jednom směru, takže každý kořen příslušné kvadratické rovnice dává přímku.
because_circle: Matice je násobkem jednotkové matice a hodnota ve středu má opačné znaménko, což odpovídá kružnici.
because_ellipse: Determinant je kladný a hodnota ve středu má opačné znaménko než prvky na diagonále, což odpovídá elipse.
because_point: Determinant je kladný a funkce je ve středu nulová, takže nikde jinde nulová není.
because_empty: Determinant je kladný a hodnota ve středu má stejné znaménko jako prvky na diagonále, takže funkce není nikde nulová.
because_hyperbola: Determinant je záporný a střed neleží na hranici, což odpovídá hyperbole.
because_crossing: Determinant je záporný a střed leží na hranici, takže hyperbola degeneruje ve své asymptoty.
