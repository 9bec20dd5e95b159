error_of_two: Prawdopodobieństwo, że dla obiektu klasy <<truth>> zapadnie decyzja <<decision>>, to błąd <<symbol>>.
error_of_class: Błąd klasy to prawdopodobieństwo, że jej obiekt zostanie zaliczony do którejkolwiek innej klasy.
at_limit: Regułę dobrano tak, aby ten błąd był równy dopuszczalnemu poziomowi.
total_error: Błąd całkowity to suma błędów klas ważonych prawdopodobieństwami a priori.
error_counted: Częstość błędów to udział błędnie sklasyfikowanych przypadków wśród wszystkich.
no_reject: Reguła nie przewiduje odmowy, więc nigdy nie odmawia klasyfikacji.
reject_rate: Prawdopodobieństwa odmowy w poszczególnych klasach ważymy prawdopodobieństwami a priori i sumujemy.
loss_is_error: Każdy błąd kosztuje 1, a poprawna decyzja nic nie kosztuje, więc oczekiwana strata jest równa błędowi całkowitemu.
loss_with_reject: Błąd kosztuje 1, a odmowa $\lambda_{\mathrm{r}}$; stąd otrzymujemy oczekiwaną stratę.
expected_loss: Obliczając oczekiwaną stratę, każdą stratę ważymy prawdopodobieństwem a priori klasy i prawdopodobieństwem danej decyzji w tej klasie.
sensitivity: Czułość to prawdopodobieństwo poprawnego rozpoznania klasy pozytywnej <<positive>>.
specificity: Swoistość to prawdopodobieństwo poprawnego rozpoznania klasy negatywnej <<negative>>.
specificity_of_many: Swoistość to prawdopodobieństwo, że obiekt spoza klasy pozytywnej <<positive>> zostanie zaliczony do jednej z pozostałych klas.
sensitivity_counted: Czułość określa, jaką część przypadków w rzeczywistości dodatnich uznano za dodatnie.
specificity_counted: Swoistość określa, jaką część przypadków w rzeczywistości ujemnych uznano za ujemne.
power: Moc testu to prawdopodobieństwo poprawnego rozpoznania klasy <<truth>>.
