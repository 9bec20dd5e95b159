determinant: Determinant matice 2 × 2 je součin prvků na diagonále minus součin zbylých dvou.
determinant_diagonal: Determinant diagonální matice je součin rozptylů na její diagonále.
determinant_expanded: Determinant rozvineme podle prvního řádku.
determinant_large: Determinant vypočteme eliminací.
inverse: Matici 2 × 2 invertujeme tak, že prohodíme prvky na diagonále, zbylým dvěma změníme znaménko a vše vydělíme determinantem.
inverse_diagonal: Diagonální matici invertujeme prvek po prvku.
inverse_cofactors: Inverzní matice je matice algebraických doplňků dělená determinantem.
inverse_large: Inverzní matici vypočteme eliminací.
standardised: 'Čtverec vzdálenosti (měřené ve směrodatných odchylkách) od střední hodnoty každé třídy:'
mahalanobis: 'Čtverec Mahalanobisovy vzdálenosti od střední hodnoty každé třídy:'
mahalanobis_correlation: 'Čtverec Mahalanobisovy vzdálenosti od střední hodnoty každé třídy, zapsaný pomocí korelačního koeficientu:'
mahalanobis_diagonal: Příznaky jsou nekorelované, takže čtverec Mahalanobisovy vzdálenosti je součtem přes jednotlivé příznaky.
likelihood: 'Podmíněné hustoty pravděpodobnosti jsou normální; po dosazení pozorování:'
density: 'Podmíněné hustoty pravděpodobnosti jsou normální:'
twin: 'Stejné kovarianční matice dávají stejné výsledky:'
reciprocal: Pro jeden příznak je inverzí převrácená hodnota rozptylu.
lone_variance: Pro jeden příznak je determinantem sám rozptyl.
