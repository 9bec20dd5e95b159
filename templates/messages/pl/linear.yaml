separation: 'Klasy mają tę samą kowariancję, więc liczy się tylko odległość Mahalanobisa $\Delta$ między ich średnimi. Jej kwadrat wynosi:'
log_ratio_is_normal: 'Logarytm ilorazu jest liniową funkcją cech, więc w każdej klasie ma rozkład normalny:'
score_means: 'Funkcja rozdzielająca <<function>> jest liniowa, więc w każdej klasie ma rozkład normalny. Jej średnie wynoszą:'
score_variances: 'Jej wariancje wynoszą:'
