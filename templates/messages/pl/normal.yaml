determinant: Wyznacznik macierzy 2 × 2 to iloczyn elementów na przekątnej minus iloczyn dwóch pozostałych.
determinant_diagonal: Wyznacznik macierzy diagonalnej to iloczyn wariancji na jej przekątnej.
determinant_expanded: Wyznacznik rozwijamy względem pierwszego wiersza.
determinant_large: Wyznacznik obliczamy metodą eliminacji.
inverse: Aby odwrócić macierz 2 × 2, zamieniamy miejscami elementy na przekątnej, zmieniamy znaki dwóch pozostałych i dzielimy całość przez wyznacznik.
inverse_diagonal: Macierz diagonalną odwracamy element po elemencie.
inverse_cofactors: Macierz odwrotna to macierz dopełnień algebraicznych podzielona przez wyznacznik.
inverse_large: Macierz odwrotną obliczamy metodą eliminacji.
standardised: 'Kwadrat odległości (mierzonej w odchyleniach standardowych) od średniej każdej klasy:'
mahalanobis: 'Kwadrat odległości Mahalanobisa od średniej każdej klasy:'
mahalanobis_correlation: 'Kwadrat odległości Mahalanobisa od średniej każdej klasy, zapisany za pomocą współczynnika korelacji:'
mahalanobis_diagonal: Cechy są nieskorelowane, więc kwadrat odległości Mahalanobisa jest sumą po poszczególnych cechach.
likelihood: 'Gęstości warunkowe są normalne; po podstawieniu obserwacji:'
density: 'Gęstości warunkowe są normalne:'
twin: 'Równe macierze kowariancji dają równe wyniki:'
reciprocal: Dla jednej cechy macierz odwrotna sprowadza się do odwrotności wariancji.
lone_variance: Dla jednej cechy wyznacznikiem jest sama wariancja.
