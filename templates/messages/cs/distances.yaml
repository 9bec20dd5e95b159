euclidean: 'Euklidovská vzdálenost od střední hodnoty každé třídy:'
mahalanobis: Mahalanobisovy vzdálenosti získáme odmocněním.
decision: Rozhoduje nejbližší střední hodnota.
discriminant: Za diskriminační funkci vezmeme čtverec vzdálenosti od střední hodnoty s opačným znaménkem.
threshold: Při těchto kovariančních maticích má třída s bližší střední hodnotou větší hustotu, takže pravidlo porovnává věrohodnostní poměr s číslem 1.
