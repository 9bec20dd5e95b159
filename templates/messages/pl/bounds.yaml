mean_covariance: W odległości Bhattacharyyi klas o rozkładach normalnych występuje średnia ich kowariancji.
distance_common: Gdy obie klasy mają tę samą kowariancję, w odległości Bhattacharyyi zostaje tylko składnik z różnicą średnich.
distance_normal: Odległość Bhattacharyyi ma jeden składnik związany z różnicą średnich i drugi związany z różnicą kowariancji.
coefficient: Współczynnik Bhattacharyyi mierzy, jak bardzo obie klasy się nakładają.
coefficient_of_features: Współczynnik Bhattacharyyi mierzy, jak bardzo obie klasy się nakładają. Dla cech niezależnych jest iloczynem współczynników poszczególnych cech.
numerically: To, czego nie da się wyrazić w jawnej postaci, obliczamy numerycznie.
distance: Odległość Bhattacharyyi to jego logarytm ze znakiem minus.
bhattacharyya: 'Mniejsza z dwóch liczb nie przekracza ich średniej geometrycznej. Dla gęstości łącznych daje to górne ograniczenie najmniejszego możliwego błędu:'
chernoff: 'Dla $0 \le s \le 1$ zachodzi $\min(u, v) \le u^{s} v^{1-s}$. Dla gęstości łącznych daje to górne ograniczenie najmniejszego możliwego błędu:'
no_prior: Jedno z prawdopodobieństw a priori wynosi 0, więc najlepszy wykładnik przenosi na nie całą wagę.
exponent_common: 'Gdy obie klasy mają tę samą kowariancję, $k(s) = s(1 - s)\Delta^2/2$. Logarytm ograniczenia jest wtedy kwadratową funkcją $s$ i w przedziale $[0; 1]$ jest najmniejszy w punkcie:'
exponent_normal: 'Dla klas o rozkładach normalnych, przy oznaczeniu <<mixed>>:'
exponent_solved: 'Logarytm ograniczenia jest wypukłą funkcją $s$. Minimum osiąga tam, gdzie jego pochodna jest równa zeru, a w przeciwnym razie na końcu przedziału $[0; 1]$:'
exponent_searched: 'Logarytm ograniczenia jest wypukłą funkcją $s$. Punkt jego minimum znajdujemy numerycznie:'
chernoff_value: 'Przy tym wykładniku ograniczenie Chernoffa wynosi:'
