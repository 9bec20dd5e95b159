prior: Apriorní pravděpodobnosti odhadneme podílem vzorků jednotlivých tříd.
equal_priors: Třídy jsou stejně pravděpodobné.
mean: Střední hodnotu třídy odhadneme průměrem jejích vzorků.
mean_summed: Střední hodnotu třídy odhadneme průměrem jejích vzorků. Součty jsou příliš dlouhé, proto uvádíme jen jejich výsledky.
marginal: Vynecháním příznaku se ostatní složky odhadů nezmění.
variance: Výběrový rozptyl průměruje čtverce odchylek od průměru.
variances: 'Příznaky považujeme za nezávislé, takže odhadujeme jen rozptyly. Pro třídu „<<name>>“:'
covariance: 'Výběrová kovarianční matice třídy „<<name>>“, prvek po prvku:'
covariance_summed: Výběrová kovariance průměruje součiny odchylek od průměru. Součty jsou příliš dlouhé, proto je nerozepisujeme.
pooled: Sdružená kovariance je váženým průměrem kovariancí tříd; vahami jsou jejich dělitele.
pooled_given: Vnitrotřídní kovariance je průměrem kovariancí tříd, váženým apriorními pravděpodobnostmi.
correlation: Korelační koeficient je kovariance dvou příznaků dělená součinem jejich směrodatných odchylek.
