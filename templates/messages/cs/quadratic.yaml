standard_form: V rámci jedné třídy odečteme střední hodnotu, provedeme bělení pomocí kovarianční matice a přejdeme k hlavním osám funkce <<function>>. Nové souřadnice $z_j$ jsou nezávislé, mají normované normální rozdělení a funkce přejde na tvar $\sum_j (a_j z_j^2 + b_j z_j) + c$.
in_class: 'Pro třídu <<truth>>:'
inverted: Součet v proměnných $z_j$ má zobecněné rozdělení chí-kvadrát, jehož chvosty počítáme numerickou inverzí momentové vytvořující funkce.
sphere: Všechny čtverce mají stejný koeficient, takže test porovnává jejich součet se čtvercem poloměru. Tento součet má rozdělení $\chi^2_{<<freedom>>}$.
no_sphere: Test porovnává součet čtverců s číslem, které není kladné, takže dopadne vždy stejně.
strip: 'Záleží jen na jedné souřadnici a rozhodnutí se mění v kořenech příslušného kvadratického trojčlenu:'
one_sign: Záleží jen na jedné souřadnici a příslušný kvadratický trojčlen nikde nemění znaménko.
wedges: Oblast tvoří dvojice vrcholových úhlů s vrcholem v počátku. Všechny směry jsou stejně pravděpodobné, takže její pravděpodobnost je rovna jejímu podílu na plném úhlu.
