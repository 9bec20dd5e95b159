never: Pravidlo nikdy nevolí rozhodnutí <<decision>>.
always: Pravidlo volí všude rozhodnutí <<decision>>.
where: Pravidlo volí rozhodnutí <<decision>> tam, kde <<test>>.
decision: Rozhodnutí
constant: 'Všechny třídy mají stejnou hustotu, takže rozhodnutí je v každém bodě stejné. Pravděpodobnosti rozhodnutí v jednotlivých třídách jsou:'
sliced: 'Pravděpodobnost rozhodnutí je integrál hustoty třídy přes oblast $\mathcal{R}$ tohoto rozhodnutí. Počítáme jej po rovnoběžných řezech roviny, v níž se rozhodnutí liší: podél řezu pomocí $\Phi$, napříč řezy numerickou kvadraturou.'
crossed: 'Pravděpodobnost rozhodnutí je integrál hustoty třídy přes oblast $\mathcal{R}$ tohoto rozhodnutí. Každá hodnota jednoho příznaku určuje pravidlo pro druhý příznak, s vlastními dělicími body. Plochy mezi těmito body numericky integrujeme přes všechny hodnoty.'
sampled: 'Pravděpodobnost rozhodnutí je integrál hustoty třídy přes oblast $\mathcal{R}$ tohoto rozhodnutí. Zde ji odhadujeme relativní četností v náhodné simulaci (počet bodů z každé třídy: <<draws>>). Meze chyby odpovídají pěti směrodatným chybám.'
enumerated: Příznaky jsou nezávislé, takže pravděpodobnost kombinace hodnot je součinem jejich pravděpodobností. Součet přes všechny kombinace v oblasti rozhodnutí $\mathcal{R}$ dává pravděpodobnost tohoto rozhodnutí v každé třídě.
listed: 'Příznaky jsou nezávislé, takže pravděpodobnost kombinace hodnot je součinem jejich pravděpodobností. Každé kombinaci přiřadí pravidlo rozhodnutí:'
added: 'Součet pravděpodobností přes oblast rozhodnutí $\mathcal{R}$ dává pravděpodobnost tohoto rozhodnutí v každé třídě:'
tie: nerozhodně, počítá se jako <<decision>>
tie_randomised: nerozhodně, rozhoduje los
conditioned: Pro každou kombinaci hodnot diskrétních příznaků zbude pravidlo pro jediný spojitý příznak, s vlastními dělicími body. Plochy mezi těmito body vynásobíme pravděpodobností kombinace a sečteme; tak dostaneme pravděpodobnost oblasti $\mathcal{R}$ každého rozhodnutí.
