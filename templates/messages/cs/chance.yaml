scores: Každý dělicí bod standardizujeme pomocí střední hodnoty a směrodatné odchylky třídy.
normal: Pravděpodobnost rozhodnutí je plocha pod hustotou třídy nad oblastí tohoto rozhodnutí. Zde $\Phi(z)$ je plocha pod hustotou normovaného normálního rozdělení nalevo od $z$ a $Q(z) = 1 - \Phi(z)$ plocha napravo.
integral: Pravděpodobnost rozhodnutí je plocha pod hustotou třídy nad oblastí tohoto rozhodnutí.
sum: Pravděpodobnost rozhodnutí v dané třídě je součet pravděpodobností hodnot, které k němu vedou.
first_tied: Kde je více rozhodnutí stejně dobrých, volíme první z nich.
lots: Kde se věrohodnostní poměr rovná prahu, rozhoduje los, takže se započítá jen část této pravděpodobnosti.
never: Toto rozhodnutí se nevolí nikdy.
always: Rozhodnutí nezávisí na pozorování.
outside: V oblasti tohoto rozhodnutí nenabývá třída žádné hodnoty.
