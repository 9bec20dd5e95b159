definition: 'ROC křivka ukazuje podíl správně pozitivních v závislosti na podílu falešně pozitivních, když práh $\theta$ probíhá všechny své hodnoty. Pro pozitivní třídu <<positive>>:'
binormal: 'Oba podíly jsou hodnoty funkce $\Phi$, jejichž argumenty se liší o $\Delta$, takže práh lze vyloučit:'
corners: Poměr nabývá izolovaných hodnot. Ty postupně přidáváme do pozitivní oblasti, počínaje tou, která nejvíce svědčí pro třídu <<positive>>. Každá dává jeden vrchol ROC křivky a znáhodnění spojí vrcholy úsečkami.
by_cut: 'Posouváním dělicího bodu dostaneme křivku:'
traced: 'Křivku sestrojíme numericky: do pozitivní oblasti přidáváme krátké intervaly v pořadí podle hodnoty poměru.'
sampled: Křivku sestrojíme numericky z hodnot poměru v bodech náhodně vygenerovaných z obou tříd.
operating_point: Použitému pravidlu odpovídá pracovní bod, v němž <<false>> a <<true>>.
area: Plocha pod ROC křivkou je pravděpodobnost, že náhodný objekt třídy <<first>> má větší věrohodnostní poměr než náhodný objekt třídy <<second>>; rovnost se započítává polovinou.
area_binormal: Rozdíl logaritmů jejich poměrů má normální rozdělení se střední hodnotou $\Delta^2$ a rozptylem $2\Delta^2$.
area_of_trapezia: Je to součet obsahů lichoběžníků pod křivkou.
area_of_many: Každá hodnota poměru dává jeden vrchol křivky; obsahy lichoběžníků pod křivkou sečteme.
area_quadratic: Každý objekt standardizujeme střední hodnotou a kovariancí jeho vlastní třídy. Rozdíl logaritmů jejich poměrů je pak $\sum_j (a_j z_j^2 + b_j z_j) + c$, kde $z_j$ jsou nezávislé veličiny s normovaným normálním rozdělením a
area_monotone: Poměr je monotónní, takže jde o integrál první hustoty násobené pravděpodobností, že druhý objekt leží na straně menších hodnot poměru.
area_symmetric: Poměr je monotónní funkcí vzdálenosti od středu, takže obě hustoty překlopíme do pravé poloviny. První pak násobíme pravděpodobností, že druhý objekt leží na straně menších hodnot poměru.
area_numerically: 'Počítáme ji numericky: krátké intervaly seřadíme podle hodnoty poměru a sečteme obsahy lichoběžníků pod křivkou.'
area_sampled: 'Odhadujeme ji náhodnou simulací (počet bodů z každé třídy: <<draws>>). Mez chyby odpovídá pěti směrodatným chybám.'
