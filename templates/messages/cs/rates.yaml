error_of_two: Pravděpodobnost, že pro objekt třídy <<truth>> zvolíme rozhodnutí <<decision>>, je chyba <<symbol>>.
error_of_class: Chyba třídy je pravděpodobnost, že její objekt zařadíme do kterékoli jiné třídy.
at_limit: Pravidlo bylo nastaveno tak, aby se tato chyba rovnala mezi.
total_error: Celková chyba je součet chyb tříd vážených apriorními pravděpodobnostmi.
error_counted: Chybovost je podíl chybně klasifikovaných případů ze všech.
no_reject: Pravidlo nemá možnost odmítnutí, takže nikdy neodmítá.
reject_rate: Pravděpodobnosti odmítnutí v jednotlivých třídách vážíme apriorními pravděpodobnostmi a sečteme.
loss_is_error: Každá chyba má ztrátu 1 a správné rozhodnutí nulovou, takže střední ztráta se rovná celkové chybě.
loss_with_reject: Chyba má ztrátu 1 a odmítnutí ztrátu $\lambda_{\mathrm{r}}$; odtud dostaneme střední ztrátu.
expected_loss: Ve střední ztrátě vážíme každou ztrátu apriorní pravděpodobností třídy a pravděpodobností příslušného rozhodnutí v této třídě.
sensitivity: Senzitivita je pravděpodobnost správného rozpoznání pozitivní třídy <<positive>>.
specificity: Specificita je pravděpodobnost správného rozpoznání negativní třídy <<negative>>.
specificity_of_many: Specificita je pravděpodobnost, že objekt mimo pozitivní třídu <<positive>> zařadíme do některé z ostatních tříd.
sensitivity_counted: Senzitivita udává, jaký podíl ve skutečnosti pozitivních případů byl klasifikován jako pozitivní.
specificity_counted: Specificita udává, jaký podíl ve skutečnosti negativních případů byl klasifikován jako negativní.
power: Síla testu je pravděpodobnost správného rozpoznání třídy <<truth>>.
